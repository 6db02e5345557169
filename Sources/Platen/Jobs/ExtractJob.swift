import PlatenExtraction
package import PlatenModel
import PlatenStore
import PlatenSystem

/// Splits an input's spooled pages into documents, and finds their facts.
struct ExtractJob: Job {
    struct Reply: Sendable, Codable {
        var documents: [OutputDocument]
        /// For each document, what a language model should be asked. Empty unless the pipeline has `assist`.
        let questions: [Question?]
        var metrics: JobMetrics
    }

    let source: DocumentResult.Source
    let files: [ProbedFile]
    let spool: Spool
    let pipeline: Pipeline
    let trial: String?

    var resourceLimits: ResourceLimits { ResourceLimits(handling: files.sideCount, limits: pipeline.limits) }
    var envelope: JobEnvelope { .extract(self) }

    func perform(in context: WorkerContext) throws -> Reply {
        var times = StageTimes()
        let extractor = pipeline.makeExtractor()
        var questions: [Question?] = []
        let documents = try times.measure(.extract) {
            try split(spool.sides(of: files)).map { group, pages in
                var summary = summary(of: pages, dropping: group.dropped)
                try extractor.describe(&summary, pageTypes: pages.types, page: spool.reader(of: pages))
                if pipeline.assist.isOn {
                    try questions.append(
                        extractor.question(
                            about: summary, assist: pipeline.assist, pageTypes: pages.types,
                            page: spool.reader(of: pages)))
                }
                return OutputDocument(summary: summary, slots: pages.map(\.slot), numbering: group.numbering)
            }
        }
        return Reply(documents: documents, questions: questions, metrics: JobMetrics(times))
    }

    private func split(_ sides: [[SpooledPage]]) -> [(group: DocumentSplitter.PageGroup, pages: [SpooledPage])] {
        let order = pipeline.ingest.collate ? DocumentSplitter.collated(sides.count) : Array(sides.indices)
        let stack = order.flatMap { sides[$0] }
        return pipeline.splitter.split(stack.map { ($0.sourcePage, $0.metadata.role) }).map { group in
            (group, group.pages.map { stack[$0] })
        }
    }

    /// A document's result before any of its words has been looked at.
    func summary(of pages: [SpooledPage], dropping dropped: [DroppedPage]) -> DocumentResult {
        let warnings = files.flatMap(\.traits.warnings).uniqued
        var summary = DocumentResult(summarizing: pages, source: source, inputWarnings: warnings)
        summary.trial = trial
        summary.dropped = dropped
        return summary
    }
}

extension Pipeline {
    var splitter: DocumentSplitter { DocumentSplitter(at: ingest.split, dropsBlank: enhance.dropBlank) }

    /// One serves the documents of one input.
    func makeExtractor() -> Extractor {
        Extractor(
            classify: classify, extract: extract, owner: owner, thisYear: Day.today.year,
            patterns: PatternProcess.ofWorker ?? RegexEngine())
    }
}

extension [ProbedFile] {
    var sideCount: Int { reduce(0) { $0 + $1.indices.count } }
}

extension [SpooledPage] {
    var types: [DocumentType] { map(\.metadata.classification.type) }
}

extension [[SpooledPage]] {
    /// The pages of each document.
    package func pages(of documents: [OutputDocument]) -> [[SpooledPage]] {
        let bySlot = Dictionary(uniqueKeysWithValues: joined().map { ($0.slot, $0) })
        return documents.map { $0.slots.compactMap { bySlot[$0] } }
    }
}

extension Spool {
    /// Loads a document's page by its number.
    func reader(of pages: [SpooledPage]) -> (Int) throws -> Page {
        { number in
            var page = try encodedPage(at: pages[number - 1].slot).decoded()
            page.number = number
            page.sourcePage = pages[number - 1].sourcePage
            return page
        }
    }
}
