import PlatenExport
import PlatenImaging
import PlatenIngest
import PlatenInterop
import PlatenModel
import PlatenStore
import PlatenSystem

/// Takes one side from its file to the spool: its words, unless the spool has them already, and its pictures.
struct PageJob: Job {
    /// A side's one or two pages.
    private typealias Side = [(page: Page, metadata: PageMetadata)]

    let path: FilePath
    let index: Int
    /// The side's number in the input.
    let number: Int
    let isPDF: Bool
    let spool: Spool
    let pipeline: Pipeline
    /// Set to give the page up: it is then carried over without text, for this reason.
    var failure: String?
    /// Whether being given up is only a warning.
    var isFailureExcused = false

    private var isRead: Bool { failure == nil && pipeline.ingest.readPages.contains(index: index) }

    var envelope: JobEnvelope { .page(self) }

    var resourceLimits: ResourceLimits {
        isRead ? ResourceLimits(reading: pipeline.limits) : ResourceLimits(handling: 1, limits: pipeline.limits)
    }

    func perform(in context: WorkerContext) throws -> JobMetrics {
        var times = StageTimes()
        if !isRead {
            try carryOver(in: context)
        } else if try spool.holds(side: number) {
            try completeSpooledSide(in: context)
        } else {
            var scan = try times.measure(.ingest) { try decode(in: context, inColor: pipeline.enhance.crop) }
            let side = try read(scan, in: context, times: &times)
            try times.measure(.export) { try store(side, drawnFrom: &scan) }
        }
        return JobMetrics(times)
    }

    private func slot(_ place: Int) -> PageSlot { PageSlot(side: number, isSecond: place > 0) }

    private func decode(in context: WorkerContext, inColor: Bool) throws -> Scan {
        var scan = try context.open(path, upToPage: index, pipeline: pipeline)
            .scan(at: index, inColor: inColor || PageImageRenderer.needsColor(for: pipeline.export))
        if !isPDF { scan.settle(pipeline.ingest.imageResolution) }
        return scan
    }

    private func read(_ scan: Scan, in context: WorkerContext, times: inout StageTimes) throws -> Side {
        let readings = try context.pageFlow(for: pipeline).read(side: scan, number: number, times: &times) {
            scan.mayHaveColor ? try context.open(path, upToPage: index, pipeline: pipeline).colors(at: index) : nil
        }
        let fingerprint = SHA256.fingerprint(of: scan.image.bytes)
        return readings.enumerated().map { place, reading in
            var metadata = PageMetadata(reading.page, framing: reading.enhanced.framing, fingerprint: fingerprint)
            metadata.hasSecond = place + 1 < readings.count
            if pipeline.readsBarcodes {
                metadata.noteBarcodes(of: reading.page, separatorText: pipeline.ingest.separatorText)
            }
            return (reading.page, metadata)
        }
    }

    /// Adds what pages that have their text already still lack.
    private func completeSpooledSide(in context: WorkerContext) throws {
        var side: Side = try spool.metadata(ofSide: number).map {
            (try spool.encodedPage(at: $0.slot).decoded(), $0.metadata)
        }
        let lacksBarcodes = pipeline.readsBarcodes && side[0].metadata.hadText && side[0].metadata.barcodes == nil
        let hasPictures = side.enumerated().allSatisfy { place, entry in
            spool.hasPictures(for: pictureFormats(of: entry.page), at: slot(place), metadata: entry.metadata)
        }
        guard lacksBarcodes || !hasPictures else { return }
        var scan = try decode(in: context, inColor: side[0].page.cropped)
        if lacksBarcodes {
            var page = side[0].page
            page.barcodes = try PageFlow.barcodes(ofExisting: page, in: scan)
            side[0].page = page
            side[0].metadata.noteBarcodes(of: page, separatorText: pipeline.ingest.separatorText)
        }
        try store(side, drawnFrom: &scan)
    }

    /// Stores the side without text.
    private func carryOver(in context: WorkerContext) throws {
        func metadata(of page: Page, fingerprint: String) -> PageMetadata {
            var page = page
            if let failure, isFailureExcused { page.flag("has no text, because \(failure)") }
            var metadata = PageMetadata(page, framing: Framing(whole: page.size), fingerprint: fingerprint)
            if !isFailureExcused { metadata.failure = failure }
            return metadata
        }
        // Whatever broke the reading might break the rendering too, and a PDF's page can stay as it is.
        if let page = try context.open(path, upToPage: index, pipeline: pipeline).emptyPage(at: index, number: number),
            pictureFormats(of: page).isEmpty
        {
            // A page that was never decoded matches no other.
            return try spool.store(slot(0), metadata: metadata(of: page, fingerprint: ""), page: EncodedPage(page))
        }
        var scan = try decode(in: context, inColor: false)
        let page = Page(number: number, size: scan.image.size, dpi: scan.estimatedDPI(letterHeight: nil))
        let fingerprint = SHA256.fingerprint(of: scan.image.bytes)
        try store([(page, metadata(of: page, fingerprint: fingerprint))], drawnFrom: &scan)
    }

    /// The formats for which this page needs a picture.
    private func pictureFormats(of page: Page) -> [OutputFormat] {
        let isKept =
            page.engine == Page.existingTextEngine || page.engine == Page.noEngine || page.oldText == .kept
            || (pipeline.export.images == .original && !page.cropped && !pipeline.ingest.rasterizes)
        return pipeline.export.formats.filter { $0.isImage || ($0 == .pdf && !(isPDF && isKept)) }
    }

    /// The first page is stored last, since it stands for the whole side.
    private func store(_ side: Side, drawnFrom scan: inout Scan) throws {
        var settings = pipeline.export
        if !pipeline.ingest.readPages.contains(index: index) { settings.images = .original }
        let renderers = try side.map {
            try PageImageRenderer(scan, page: $0.page, framing: $0.metadata.framing, settings: settings)
        }
        scan.discardPixels()
        for place in side.indices.reversed() {
            var metadata = side[place].metadata
            for format in pictureFormats(of: side[place].page) {
                try renderers[place].write(
                    format, to: spool.picture(at: slot(place), format: format), noting: &metadata)
            }
            var page = side[place].page
            if !pipeline.recognize.keepsWords { page.setLines([]) }
            try spool.store(slot(place), metadata: metadata, page: EncodedPage(page))
        }
    }
}
