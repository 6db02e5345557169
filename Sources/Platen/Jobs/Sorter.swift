import PlatenCore
import PlatenExtraction
import PlatenNative
import PlatenSystem

/// A page in the spool, with where it came from.
struct SpooledPage {
    let slot: PageSlot
    let notes: PageMetadata
    /// Its number in the input.
    let sourcePage: Int
    let origin: PDFAssembler.Origin?

    static let noText = "has no text, because"

    func failure(asPage number: Int) -> String? { notes.failure.map { "page \(number) \(Self.noText) \($0)" } }
}

/// Sorts an input's spooled pages into documents, and finds their facts.
struct Sorter {
    let sides: [[SpooledPage]]
    private let job: ExportJob
    private let extractor: Extractor

    private var pipeline: Pipeline { job.pipeline }

    init(_ job: ExportJob) throws {
        self.job = job
        extractor = Extractor(
            classify: job.pipeline.classify, extract: job.pipeline.extract, owner: job.pipeline.owner,
            thisYear: Day.today.year, patterns: PatternProcess.ofWorker ?? RegexEngine())
        sides = try job.parts.flatMap { part in part.indices.map { (part, $0) } }.enumerated().map { place, side in
            let (part, index) = side
            return try job.spool.notes(ofSide: place + 1).map {
                SpooledPage(
                    slot: $0.slot, notes: $0.notes, sourcePage: (job.parts.count == 1 ? index : place) + 1,
                    origin: part.traits.isPDF ? PDFAssembler.Origin(path: part.path, index: index) : nil)
            }
        }
    }

    func volumes() throws -> [OutputDocument] {
        try bundles.enumerated().map { index, bundle in
            var summary = try summary(of: bundle.pages, answer: job.answers.dropFirst(index).first)
            summary.dropped = bundle.dropped
            return OutputDocument(
                summary: summary, slots: bundle.pages.map(\.slot),
                numbering: bundle.numbering)
        }
    }

    /// For each document, what a language model should be asked.
    func questions() throws -> [Question?] {
        try bundles.map { bundle in
            try extractor.question(
                about: summary(of: bundle.pages, answer: nil), assist: pipeline.assist,
                pageTypes: bundle.pages.map(\.notes.classification.type),
                page: reader(of: bundle.pages))
        }
    }

    private var bundles: [(pages: [SpooledPage], dropped: [DroppedPage], numbering: String)] {
        let stack = (pipeline.ingest.collate ? DocumentSplitter.collated(sides.count) : Array(sides.indices)).flatMap {
            sides[$0]
        }
        let splitter = DocumentSplitter(at: pipeline.ingest.split, dropsBlank: pipeline.enhance.dropBlank)
        return splitter.split(stack.map { ($0.sourcePage, $0.notes.role) }).map {
            ($0.pages.map { stack[$0] }, $0.dropped, $0.numbering)
        }
    }

    private func reader(of pages: [SpooledPage]) -> (Int) throws -> Page {
        { number in
            var page = try job.spool.result(pages[number - 1].slot)
            page.number = number
            return page
        }
    }

    private func summary(of pages: [SpooledPage], answer: Assistant.Answer?) throws -> DocumentResult {
        let notes = pages.map(\.notes)
        let letters = notes.reduce(0) { $0 + $1.letters }
        var summary = DocumentResult(
            source: job.source,
            classification: Classification(pages: notes.filter { $0.letters > 0 }.map(\.classification)),
            confidence: notes.reduce(0) { $0 + $1.confidence * Double($1.letters) } / Double(max(1, letters)))
        summary.trial = job.trial
        summary.barcodes = notes.flatMap { $0.barcodes ?? [] }.uniqued
        summary.warnings =
            job.parts.flatMap(\.traits.warnings).uniqued + zip(1..., pages).compactMap { $1.failure(asPage: $0) }
            + ScanQuality.summary(of: notes.map(\.warnings)) + [answer?.warning].compactMap(\.self)
        if let opinion = answer?.opinion { extractor.takeType(of: opinion, into: &summary) }
        try extractor.describe(&summary, pageTypes: notes.map(\.classification.type), page: reader(of: pages))
        if let opinion = answer?.opinion {
            try extractor.take(opinion, into: &summary, pageCount: pages.count, page: reader(of: pages))
        }
        return summary
    }
}
