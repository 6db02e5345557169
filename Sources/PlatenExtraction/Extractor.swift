package import PlatenModel

/// The extract stage: finds a document's tags, fields, pairs and items in its words. One serves the documents of
/// one input.
package struct Extractor {
    let classify: ClassifySettings
    let extract: ExtractSettings
    let owner: Owner
    let thisYear: Int
    private let filesByDate: Bool
    private let matcher: PatternMatcher
    private let tagger: Tagger
    private let finders: [FieldFinder]

    /// The built-in fields are looked for on this many pages from the start, and for a receipt also before its
    /// small print or its end, where a long invoice has its total.
    private static let pagesAtEachEnd = 3

    /// - Parameters:
    ///   - thisYear: Tells the century of a birth date.
    ///   - filesByDate: Whether a date goes into a document's name, so that a doubtful one needs review on any paper.
    package init(
        classify: ClassifySettings, extract: ExtractSettings, owner: Owner, thisYear: Int, filesByDate: Bool,
        patterns: any PatternEngine
    ) {
        let matcher = PatternMatcher(engine: patterns)
        self.classify = classify
        self.extract = extract
        self.owner = owner
        self.thisYear = thisYear
        self.filesByDate = filesByDate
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
        var endPages: [Sheet] = []
        var customFields: [String: [Field]] = [:]
        let hasRules = !classify.tags.isEmpty || !finders.isEmpty
        let lastPages = result.type == .receipt ? Self.lastPagesOfBill(pageTypes) : []
        for (number, type) in zip(1..., pageTypes) {
            let isEndPage = number <= Self.pagesAtEachEnd || lastPages.contains(number)
            guard isEndPage || hasRules || type == .form else { continue }
            let page = try page(number)
            let sheet = Sheet(page)
            let rows = sheet.rows
            if isEndPage { endPages.append(sheet) }
            if type == .form { result.pairs += FormReader(page, rows: rows).pairs }
            matcher.beginPage()
            try tagger.read(page)
            try findCustomFields(in: rows, addingTo: &customFields)
        }
        let mainFields = addBuiltInFields(to: &result, from: endPages)
        addCustomFields(customFields, to: &result)
        let inName = filesByDate && result.fields["date"] != nil ? ["date"] : []
        result.review += MainFields.doubts(about: (mainFields + inName).uniqued, in: result.fields)
        result.tags = tagger.tags
        try addStatedFields(to: &result, pageCount: pageTypes.count, page: page)
        result.warnings += matcher.takeWarnings()
        result.title = TitleFinder.title(of: result, on: endPages.first { !$0.rows.isEmpty })
    }

    func dateReader(for rows: [Row]) -> DateReader {
        DateReader(rows, fixedOrder: extract.dateOrder, usualOrder: owner.dateOrder)
    }

    private static func lastPagesOfBill(_ pageTypes: [DocumentType]) -> [Int] {
        zip(1..., pageTypes).filter { $1 != .text }.map(\.0).suffix(pagesAtEachEnd)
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
            // On a receipt the two are one fact.
            if rule.name == "merchant", !extract.fields.contains(where: { $0.name == "sender" }) {
                result.fields["sender"] = field
            }
        }
    }
}
