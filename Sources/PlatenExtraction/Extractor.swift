package import PlatenModel

/// The extract stage: finds a document's tags, fields, pairs and items in its words. One serves the documents of
/// one input.
package struct Extractor {
    let classify: ClassifySettings
    let extract: ExtractSettings
    private let owner: Owner
    private let thisYear: Int
    private let matcher: PatternMatcher
    private let tagger: Tagger
    private let finders: [FieldFinder]

    /// The built-in fields are looked for on this many pages from the start, and for a receipt also from the end,
    /// where a long invoice has its total.
    private static let pagesAtEachEnd = 3

    /// - Parameter thisYear: Tells the century of a birth date.
    package init(
        classify: ClassifySettings, extract: ExtractSettings, owner: Owner, thisYear: Int, patterns: any PatternEngine
    ) {
        let matcher = PatternMatcher(engine: patterns)
        self.classify = classify
        self.extract = extract
        self.owner = owner
        self.thisYear = thisYear
        self.matcher = matcher
        tagger = Tagger(classify.tags, matcher: matcher)
        finders = extract.fields.map { FieldFinder($0, matcher: matcher) }
    }

    /// Fills in a result's tags, fields, pairs, items and title.
    ///
    /// - Parameter page: Gives the page with a number. Only a few are held at a time.
    package func describe(
        _ result: inout DocumentResult, pageTypes: [DocumentType], page: (Int) throws -> Page
    ) throws {
        var tagger = tagger
        var endPages: [[Row]] = []
        var customFields: [String: [Field]] = [:]
        let hasRules = !classify.tags.isEmpty || !finders.isEmpty
        for (number, type) in zip(1..., pageTypes) {
            let isEndPage = Self.isEndPage(number, of: pageTypes.count, in: result.type)
            guard isEndPage || hasRules || type == .form else { continue }
            let page = try page(number)
            let rows = [Row](page)
            if isEndPage { endPages.append(rows) }
            if type == .form { result.pairs += FormReader(rows).pairs }
            matcher.beginPage()
            try tagger.read(page)
            try findCustomFields(in: rows, addingTo: &customFields)
        }
        addBuiltInFields(to: &result, from: endPages)
        addCustomFields(customFields, to: &result)
        result.tags = tagger.tags
        result.warnings += matcher.takeWarnings()
        result.title = TitleFinder.title(of: result, rows: endPages.first { !$0.isEmpty } ?? [])
    }

    func dateReader(for rows: [Row]) -> DateReader {
        DateReader(rows, fixedOrder: extract.dateOrder, usualOrder: owner.dateOrder)
    }

    private static func isEndPage(_ number: Int, of pageCount: Int, in type: DocumentType) -> Bool {
        number <= pagesAtEachEnd || (type == .receipt && number > pageCount - pagesAtEachEnd)
    }

    private func findCustomFields(in rows: [Row], addingTo fields: inout [String: [Field]]) throws {
        guard !finders.isEmpty else { return }
        let dates = dateReader(for: rows)
        for finder in finders {
            let name = finder.rule.name
            guard finder.rule.all || fields[name, default: []].isEmpty else { continue }
            fields[name, default: []] += try finder.fields(in: rows, dates: dates)
        }
    }

    private func addCustomFields(_ fields: [String: [Field]], to result: inout DocumentResult) {
        for rule in extract.fields {
            guard let found = fields[rule.name], var field = found.first else { continue }
            field.values = rule.all ? found.map(\.value).uniqued : nil
            result.fields[rule.name] = field
        }
    }

    private func addBuiltInFields(to result: inout DocumentResult, from pages: [[Row]]) {
        var rows: [Row] { Array(pages.joined()) }
        switch result.type {
        case .businessCard:
            result.fields = BusinessCardReader(rows).fields
        case .idCard:
            result.fields = MachineReadableZone.fields(in: rows, thisYear: thisYear)
        case .receipt:
            let receipt = Receipt(rows, owner: owner)
            result.fields = receipt.fields
            result.items = receipt.items
            result.fields["date"] = ownDate(in: pages)
        case .text, .form, .mixed:
            result.fields["date"] = ownDate(in: pages)
        }
    }

    private func ownDate(in pages: [[Row]]) -> Field? {
        pages.lazy.compactMap { dateReader(for: $0).ownDate }.first
    }
}
