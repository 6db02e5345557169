import PlatenCore
import PlatenExtraction
import PlatenNative
import PlatenSystem

/// An output that is complete and on disk, but does not have its name yet.
struct StagedFile: Sendable, Codable {
    let format: OutputFormat
    let path: FilePath
    /// What follows the document's stem in its name, such as `.pdf` or `-p002.png`.
    let ending: String
    let sha256: String
}

/// One of the documents that an input makes. Only a stack that is split makes several.
struct Volume: Sendable, Codable {
    /// It has no pages.
    var summary: DocumentResult
    let slots: [Slot]
    /// What follows the input's name in its own, such as `-002`.
    let numbering: String
}

/// What became of an input.
struct Export: Sendable, Codable {
    struct Staged: Sendable, Codable {
        let volume: Volume
        let files: [StagedFile]
        /// The result file, whether or not it is among the outputs.
        let resultFile: FilePath
    }

    let documents: [Staged]
    /// One for each side.
    let fingerprints: [String]
    let failedPages: [String]
    var effort: Effort
}

/// A page in the spool, with where it came from.
struct SpooledPage {
    let slot: Slot
    let notes: PageNotes
    /// Its number in the input.
    let sourcePage: Int
    let origin: PDFAssembler.Origin?
}

/// Sorts an input's spooled pages into documents, finds their facts, and makes their outputs.
struct ExportJob: Job {
    let source: DocumentResult.Source
    let parts: [Part]
    let spool: Spool
    let pipeline: Pipeline
    /// The outputs' modification time.
    let modified: Int
    /// From `SOURCE_DATE_EPOCH`.
    let epoch: Int?
    /// From an earlier export of the same pages, which further formats must agree with.
    let known: [Volume]?
    /// Whether the PDF is to take its input's place, and must be opened once more before that.
    let checksPDF: Bool

    private var sideCount: Int { parts.reduce(0) { $0 + $1.indices.count } }

    var allowance: Allowance { Allowance(handling: sideCount, limits: pipeline.limits) }
    var envelope: JobEnvelope { .export(self) }

    func perform(in workshop: Workshop) throws -> Export {
        workshop.closeInput()
        var times = StageTimes()
        let sides = try spooledSides()
        let volumes = try known ?? times.measure(.extract) { try self.volumes(of: sides) }
        let pages = Dictionary(uniqueKeysWithValues: sides.joined().map { ($0.slot, $0) })
        let sources = PDFSources()
        let documents = try times.measure(.export) {
            try volumes.enumerated().map { number, volume in
                try VolumeWriter(job: self, number: number, pages: volume.slots.compactMap { pages[$0] }).write(volume, sources: sources)
            }
        }
        return Export(
            documents: documents, fingerprints: sides.map { $0[0].notes.fingerprint },
            failedPages: sides.joined().compactMap { $0.failure(asPage: $0.sourcePage) }, effort: Effort(times))
    }

    private func spooledSides() throws -> [[SpooledPage]] {
        try parts.flatMap { part in part.indices.map { (part, $0) } }.enumerated().map { place, side in
            let (part, index) = side
            return try spool.notes(ofSide: place + 1).map {
                SpooledPage(
                    slot: $0.slot, notes: $0.notes, sourcePage: (parts.count == 1 ? index : place) + 1,
                    origin: part.traits.isPDF ? PDFAssembler.Origin(path: part.path, index: index) : nil)
            }
        }
    }

    private func volumes(of sides: [[SpooledPage]]) throws -> [Volume] {
        let stack = (pipeline.ingest.collate ? Stack.collated(sides.count) : Array(sides.indices)).flatMap { sides[$0] }
        let (bundles, isCut) = Stack.bundles(of: stack.map { ($0.sourcePage, $0.notes.role) }, pipeline: pipeline)
        let extractor = try Extractor(pipeline, thisYear: Host.thisYear)
        return try bundles.enumerated().map { index, bundle in
            let pages = bundle.pages.map { stack[$0] }
            var summary = summary(of: pages)
            summary.dropped = bundle.dropped
            try extractor.describe(&summary, pageTypes: pages.map(\.notes.classification.type)) { number in
                var page = try spool.result(pages[number - 1].slot)
                page.number = number
                return page
            }
            return Volume(summary: summary, slots: pages.map(\.slot), numbering: isCut ? "-" + (index + 1).padded(to: 3) : "")
        }
    }

    private func summary(of pages: [SpooledPage]) -> DocumentResult {
        let notes = pages.map(\.notes)
        let letters = notes.reduce(0) { $0 + $1.letters }
        var summary = DocumentResult(
            source: source, classification: Classification(pages: notes.filter { $0.letters > 0 }.map(\.classification)),
            confidence: notes.reduce(0) { $0 + $1.confidence * Double($1.letters) } / Double(max(1, letters)))
        summary.barcodes = notes.flatMap { $0.barcodes ?? [] }.uniqued
        summary.warnings =
            parts.flatMap(\.traits.warnings).uniqued + zip(1..., pages).compactMap { $1.failure(asPage: $0) }
            + ScanQuality.summary(of: notes.map(\.warnings))
        return summary
    }
}

extension SpooledPage {
    static let noText = "has no text, because"

    fileprivate func failure(asPage number: Int) -> String? { notes.failure.map { "page \(number) \(Self.noText) \($0)" } }
}
