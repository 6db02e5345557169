import PlatenExtraction
import PlatenModel
import PlatenSystem

extension Pipeline {
    /// The split stage, for an input's sides in the order in which they were scanned.
    func split(_ sides: [[SpooledPage]]) -> [(group: DocumentSplitter.PageGroup, pages: [SpooledPage])] {
        let order = ingest.collate ? DocumentSplitter.collated(sides.count) : Array(sides.indices)
        let stack = order.flatMap { sides[$0] }
        let splitter = DocumentSplitter(at: ingest.split, dropsBlank: enhance.dropBlank)
        return splitter.split(stack.map { ($0.sourcePage, $0.metadata.role) }).map { group in
            (group, group.pages.map { stack[$0] })
        }
    }

    /// One serves the documents of one input.
    func makeExtractor() -> Extractor {
        Extractor(
            classify: classify, extract: extract, owner: owner, thisYear: Day.today.year,
            patterns: PatternProcess.ofWorker ?? RegexEngine())
    }
}
