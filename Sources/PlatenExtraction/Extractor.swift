package import PlatenModel

/// The extract stage: finds a document's tags, fields, pairs and items in its words. One serves the documents of
/// one input.
package struct Extractor {
    package let classify: ClassifySettings
    package let extract: ExtractSettings
    package let owner: Owner
    private let thisYear: Int
    private let matcher: PatternMatcher
    private let tagger: Tagger
    private let finders: [FieldFinder]

    /// The built-in fields are looked for on this many pages from the start, and of a bill also from the end.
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

    /// - Parameter page: Gives the page with a number. Only a few are held at a time.
    package func describe(_ result: inout DocumentResult, pageTypes: [DocumentType], page: (Int) throws -> Page) throws
    {
        var tagger = tagger
        var kept: [[Row]] = []
        var own: [String: [Field]] = [:]
        let hasRules = !classify.tags.isEmpty || !finders.isEmpty
        for (number, type) in zip(1..., pageTypes) {
            let isKept =
                number <= Self.pagesAtEachEnd
                || (result.type == .receipt && number > pageTypes.count - Self.pagesAtEachEnd)
            guard isKept || hasRules || type == .form else { continue }
            let page = try page(number)
            let rows = [Row](page)
            if isKept { kept.append(rows) }
            if type == .form { result.pairs += FormReader(rows).pairs }
            matcher.beginPage()
            try tagger.take(page)
            guard !finders.isEmpty else { continue }
            let dates = dates(in: rows)
            for finder in finders where finder.rule.all || own[finder.rule.name, default: []].isEmpty {
                own[finder.rule.name, default: []] += try finder.fields(in: rows, dates: dates)
            }
        }
        addBuiltInFields(to: &result, from: kept)
        result.tags = tagger.tags
        result.warnings += matcher.takeWarnings()
        for finder in finders {
            guard let found = own[finder.rule.name], var field = found.first else { continue }
            field.values = finder.rule.all ? found.map(\.value).uniqued : nil
            result.fields[finder.rule.name] = field
        }
        result.title = title(of: result, rows: kept.first { !$0.isEmpty } ?? [])
    }

    func dates(in rows: [Row]) -> DateReader {
        DateReader(rows, fixed: extract.dateOrder, usual: owner.dateOrder)
    }

    private func addBuiltInFields(to result: inout DocumentResult, from pages: [[Row]]) {
        switch result.type {
        case .businessCard:
            result.fields = BusinessCardReader(Array(pages.joined())).fields
        case .idCard:
            result.fields = MachineReadableZone.fields(in: Array(pages.joined()), thisYear: thisYear)
        default:
            if result.type == .receipt {
                let receipt = Receipt(Array(pages.joined()), owner: owner)
                (result.fields, result.items) = (receipt.fields, receipt.items)
            }
            result.fields["date"] = pages.lazy.compactMap { dates(in: $0).ownDate }.first
        }
    }

    /// An identity paper has none, as titles show in file managers and in search results.
    private func title(of result: DocumentResult, rows: [Row]) -> String? {
        guard result.type != .idCard else { return nil }
        if let name = result.fields["merchant"] ?? result.fields["name"] {
            return [name.value, result.fields["date"]?.value].compactMap(\.self).joined(separator: ", ")
        }
        let head = rows.prefix(20).filter { $0.line.confidence > 0.7 && $0.line.text.letterCount >= 4 }
        if let row = head.first(where: {
            $0.find(Lexicon.combined.subject) == 0..<1 && $0.words[0].text.hasSuffix(":") && $0.words.count > 1
        }) {
            return row.words.dropFirst().text
        }
        func size(_ row: Row) -> Int { row.words.map(\.box.height).quantile(0.7) ?? 0 }
        let usual = rows.map(size).quantile(0.5) ?? 0
        return head.prefix(8).max { size($0) < size($1) }.flatMap { 4 * size($0) >= 5 * usual ? $0.line.text : nil }
    }
}
