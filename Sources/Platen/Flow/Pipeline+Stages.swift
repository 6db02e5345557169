import PlatenExtraction
import PlatenModel
import PlatenSystem

extension Pipeline {
    /// A separator's title and instructions have fewer letters. A page with more may be a letter with a label on it.
    private static let mostLettersOnSeparator = 300

    /// The split stage, for an input's sides in the order in which they were scanned.
    ///
    /// - Parameter page: Loads a page's words. Only one page is held at a time.
    func split(_ sides: [[SpooledPage]], page: (SpooledPage) throws -> Page) throws -> [(
        group: DocumentSplitter.PageGroup, pages: [SpooledPage]
    )] {
        let order = ingest.collate ? DocumentSplitter.collated(sides.count) : Array(sides.indices)
        let stack = order.flatMap { sides[$0] }
        let cuts = try cuts(in: stack, page: page)
        // A label that is all that a page has on it still stays in its document.
        let entries = stack.indices.map { index in
            (stack[index].sourcePage, cuts.starts.contains(index) ? .content : stack[index].metadata.role)
        }
        let splitter = DocumentSplitter(at: ingest.split, dropsBlank: enhance.dropBlank)
        let wordy = Set(stack.filter { $0.metadata.letters > Self.mostLettersOnSeparator }.map(\.sourcePage))
        return cuts.reviewing(splitter.split(entries, before: cuts.starts)).map { found in
            var group = found
            for index in group.dropped.indices where wordy.contains(group.dropped[index].sourcePage) {
                if group.dropped[index].reason == PageRole.separator.rawValue { group.dropped[index].hasText = true }
            }
            return (group, group.pages.map { stack[$0] })
        }
    }

    private func cuts(in stack: [SpooledPage], page: (SpooledPage) throws -> Page) throws -> Cuts {
        switch ingest.split {
        case .content:
            try ContentCutter(roles: stack.map(\.metadata.role), isCollated: ingest.collate).cuts {
                try page(stack[$0])
            }
        case .label:
            try Cuts(atLabels: ingest.labelPattern, among: stack.map { $0.metadata.barcodes ?? [] }, patterns: patterns)
        case .none, .separator, .blank, .page:
            Cuts()
        }
    }

    private var patterns: any PatternEngine { PatternProcess.ofWorker ?? RegexEngine() }

    /// One serves the documents of one input.
    func makeExtractor() -> Extractor {
        Extractor(
            classify: classify, extract: extract, owner: owner, thisYear: Day.today.year,
            filesByDate: export.name.usesDate, patterns: patterns)
    }
}
