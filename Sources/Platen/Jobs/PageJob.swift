import PlatenCore
import PlatenNative
import PlatenSystem

/// Takes one side from its file to the spool: its words, unless the spool has them already, and its pictures.
struct PageJob: Job {
    let path: FilePath
    let index: Int
    /// The side's number in the document.
    let number: Int
    let isPDF: Bool
    let spool: Spool
    let pipeline: Pipeline
    /// Set to give the page up: it is then carried over without text, for this reason.
    var failure: String?

    var envelope: JobEnvelope { .page(self) }

    var resourceLimits: ResourceLimits {
        failure == nil ? ResourceLimits(reading: pipeline.limits) : ResourceLimits(handling: 1, limits: pipeline.limits)
    }

    private struct Leaf {
        let slot: PageSlot
        var page: Page
        var notes: PageMetadata
    }

    func perform(in context: WorkerContext) throws -> JobMetrics {
        var times = StageTimes()
        if let failure {
            try carryOver(because: failure, in: context)
        } else if let leaves = try spooled() {
            try complete(leaves, in: context)
        } else {
            var scan = try times.measure(.ingest) { try ingest(in: context, inColor: pipeline.enhance.crop) }
            let leaves = try read(scan, in: context, times: &times)
            try times.measure(.export) { try store(leaves, drawnFrom: &scan) }
        }
        return JobMetrics(times)
    }

    private func spooled() throws -> [Leaf]? {
        guard try spool.holds(side: number) else { return nil }
        return try spool.notes(ofSide: number).map {
            try Leaf(slot: $0.slot, page: spool.result($0.slot), notes: $0.notes)
        }
    }

    private func read(_ scan: Scan, in context: WorkerContext, times: inout StageTimes) throws -> [Leaf] {
        let readings = try context.pageFlow(for: pipeline).read(side: scan, number: number, times: &times)
        let fingerprint = PageMetadata.fingerprint(of: scan.image.bytes)
        return readings.enumerated().map { place, reading in
            var notes = PageMetadata(reading.page, framing: reading.enhanced.framing, fingerprint: fingerprint)
            notes.hasSecond = place + 1 < readings.count
            notes.noteBarcodes(of: reading.page, pipeline: pipeline)
            return Leaf(slot: PageSlot(side: number, isSecond: place > 0), page: reading.page, notes: notes)
        }
    }

    /// Adds what pages that have their text already still lack.
    private func complete(_ leaves: [Leaf], in context: WorkerContext) throws {
        var leaves = leaves
        let lacksBarcodes = pipeline.readsBarcodes && leaves[0].notes.hadText && leaves[0].notes.barcodes == nil
        guard
            lacksBarcodes
                || !leaves.allSatisfy({ $0.notes.hasFiles(for: pictureFormats(of: $0.page), in: spool, at: $0.slot) })
        else { return }
        var scan = try ingest(in: context, inColor: leaves[0].page.cropped)
        if lacksBarcodes {
            let image = try scan.image.scaled(to: leaves[0].page.size)
            leaves[0].page.barcodes = try BarcodeFinder.barcodes(in: image, on: leaves[0].page)
            leaves[0].notes.noteBarcodes(of: leaves[0].page, pipeline: pipeline)
        }
        try store(leaves, drawnFrom: &scan)
    }

    private func carryOver(because failure: String, in context: WorkerContext) throws {
        func leaf(_ page: Page, fingerprint: String) -> Leaf {
            var notes = PageMetadata(page, framing: Framing(whole: page.size), fingerprint: fingerprint)
            notes.failure = failure
            return Leaf(slot: PageSlot(side: number), page: page, notes: notes)
        }
        // Whatever broke the reading might break the rendering too, and a PDF's page can stay as it is.
        if let page = try context.open(path, upToPage: index, pipeline: pipeline).emptyPage(at: index, number: number),
            pictureFormats(of: page).isEmpty
        {
            // A page that nobody has seen matches no other.
            return try spool.store(PageSlot(side: number), notes: leaf(page, fingerprint: "").notes, page: page.stored)
        }
        var scan = try ingest(in: context, inColor: false)
        let page = Page(number: number, size: scan.image.size, dpi: scan.settledDPI(letterHeight: nil))
        try store([leaf(page, fingerprint: PageMetadata.fingerprint(of: scan.image.bytes))], drawnFrom: &scan)
    }

    private func ingest(in context: WorkerContext, inColor: Bool) throws -> Scan {
        try context.open(path, upToPage: index, pipeline: pipeline).scan(
            at: index, inColor: inColor || PageImageRenderer.needsColor(for: pipeline.export))
    }

    /// The formats for which this page needs a picture.
    private func pictureFormats(of page: Page) -> [OutputFormat] {
        let isKept =
            page.engine == Page.existingTextEngine || page.engine == Page.noEngine
            || (pipeline.export.images == .original && !page.cropped)
        return pipeline.export.formats.filter { $0.isImage || ($0 == .pdf && !(isPDF && isKept)) }
    }

    /// The first page is stored last, since it stands for the whole side.
    private func store(_ leaves: [Leaf], drawnFrom scan: inout Scan) throws {
        let renderers = try leaves.map {
            try PageImageRenderer(scan, page: $0.page, framing: $0.notes.framing, settings: pipeline.export)
        }
        scan.discardPixels()
        for case (var leaf, let renderer) in zip(leaves, renderers).reversed() {
            for format in pictureFormats(of: leaf.page) {
                let file = spool.file(leaf.slot, format.rawValue)
                if format == .pdf {
                    let picture = try renderer.picture()
                    leaf.notes.picture = picture?.placed
                    try file.write(picture?.data ?? [])
                } else {
                    try renderer.write(format, to: file)
                }
                leaf.notes.files[format.rawValue] = try SHA256.of(file: file)
            }
            try spool.store(leaf.slot, notes: leaf.notes, page: leaf.page.stored)
        }
    }
}
