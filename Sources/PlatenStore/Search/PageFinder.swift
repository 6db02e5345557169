import PlatenInterop
import PlatenModel

/// Finds the pages that fit a query in one ledger. A page is known by its key in the search index.
struct PageFinder {
    struct Match {
        let key: Int
        /// BM25's, and 0 for a page that has not been ranked.
        var score = 0.0
        var isNear = false

        var volume: Int { key >> LedgerFile.pageBits }
        var page: Int { key & (1 << LedgerFile.pageBits - 1) }

        func isBetter(than other: Match) -> Bool { isNear == other.isNear ? score > other.score : other.isNear }
    }

    private let database: Database
    private let query: SearchQuery
    private let filter: DocumentFilter
    private let takesAnyWord: Bool
    /// For each thing that is looked for, the expression of all that is near it. Nil unless the search is fuzzy.
    private let nearTerms: [String]?
    private let documents: String

    /// SQLite's scores are read as whole numbers, in this many parts of one.
    private static let scoreScale = 1e9

    /// - Parameter listed: Whether the caller has made sure of the ledger's listings, which are quicker to go through.
    init(_ query: SearchQuery, in ledger: LedgerFile, filter: DocumentFilter, of search: Search, listed: Bool) throws {
        let usesListings = listed || filter.needsListings || search.options.isFuzzy
        if usesListings { try ledger.ensureListings() }
        database = ledger.database
        self.query = query
        self.filter = filter
        takesAnyWord = search.options.takesAnyWord
        documents = "SELECT id FROM \(usesListings ? "listings" : "volumes") WHERE \(filter.condition)"
        let near = NearTerms(vocabulary: Vocabulary(database: database), valueSpellings: search.valueSpellings)
        nearTerms = try search.options.isFuzzy ? near.expressions(for: query.wanted) : nil
    }

    private var expression: String { query.expression(takingAnyWord: takesAnyWord) }

    private var pageCondition: String {
        "pages MATCH ?" + (filter.isEmpty ? "" : " AND rowid >> \(LedgerFile.pageBits) IN (\(documents))")
    }

    /// The best of the newest exact matches.
    func ranked(limit: Int, amongNewest newest: Int) throws -> [Match] {
        let sql = """
            SELECT * FROM (
                SELECT rowid AS key, CAST(-\(Self.scoreScale) * bm25(pages) AS INTEGER) AS score FROM pages
                WHERE \(pageCondition) ORDER BY rowid DESC LIMIT \(newest))
            ORDER BY score DESC, key LIMIT \(limit)
            """
        let numbers = try database.integers(sql, [.text(expression)] + filter.values)
        return stride(from: 0, to: numbers.count, by: 2).map {
            Match(key: numbers[$0], score: Double(numbers[$0 + 1]) / Self.scoreScale)
        }
    }

    /// All exact matches, the newest document's first.
    func exact() throws -> [Match] { try Self.newestFirst(keys(matching: expression)).map { Match(key: $0) } }

    private func keys(matching expression: String) throws -> [Int] {
        try database.integers("SELECT rowid FROM pages WHERE \(pageCondition)", [.text(expression)] + filter.values)
    }

    /// A document's pages stay in their order.
    private static func newestFirst(_ keys: some Sequence<Int>) -> [Int] {
        let pageMask = 1 << LedgerFile.pageBits - 1
        return keys.map { $0 ^ pageMask }.sorted(by: >).map { $0 ^ pageMask }
    }

    /// All near matches. A word counts for a page if it is on it, or in its document's name or fields. A document that is
    /// found by those alone is given as its first page. Those that have the very words there come first, and otherwise the
    /// newest.
    func near() throws -> [Match] {
        guard let nearTerms else { return [] }
        let groups = takesAnyWord ? [SearchQuery.any(of: nearTerms)] : nearTerms
        let places = try groups.map { try (pages: Set(keys(matching: $0)), volumes: Set(volumes(matching: $0))) }
        let unwanted = try Set(query.exclusion.map(keys(matching:)) ?? [])
        var found = Set(places.flatMap(\.pages)).subtracting(unwanted).filter { key in
            places.allSatisfy { $0.pages.contains(key) || $0.volumes.contains(key >> LedgerFile.pageBits) }
        }
        let settled = Set([found, unwanted].joined().map { $0 >> LedgerFile.pageBits })
        for volume in places[0].volumes.subtracting(settled) where places.allSatisfy({ $0.volumes.contains(volume) }) {
            found.insert(LedgerFile.pageKey(volume: volume, page: 1))
        }
        let all = Self.newestFirst(found).map { Match(key: $0, isNear: true) }
        let named = try Set(volumes(matching: query.asPhrase))
        return all.filter { named.contains($0.volume) } + all.filter { !named.contains($0.volume) }
    }

    private func volumes(matching expression: String) throws -> [Int] {
        let sql =
            "SELECT rowid FROM facts WHERE facts MATCH ?" + (filter.isEmpty ? "" : " AND +rowid IN (\(documents))")
        return try database.integers(sql, [.text(expression)] + filter.values)
    }

    /// By the matches' keys.
    func snippets(of matches: [Match]) throws -> [Int: Snippet] {
        let exact = matches.filter { !$0.isNear }.map(\.key)
        var snippets = try Snippet.all(for: expression, in: "pages", of: database, keys: exact)
        guard let anyNear = nearTerms.map(SearchQuery.any) else { return snippets }
        let near = matches.filter(\.isNear)
        let ofPages = try Snippet.all(for: anyNear, in: "pages", of: database, keys: near.map(\.key))
        let rest = near.filter { ofPages[$0.key] == nil }.map(\.volume)
        let ofFacts = try Snippet.all(for: anyNear, in: "facts", of: database, keys: rest)
        for match in near { snippets[match.key] = ofPages[match.key] ?? ofFacts[match.volume] }
        return snippets
    }

    /// What a page has of all that is looked for, as the page spells it.
    func matchedTexts(onPage page: Int, of volume: Int) throws -> [String] {
        let anything = SearchQuery.any(of: nearTerms ?? query.wanted.flatMap(\.phrases))
        let key = LedgerFile.pageKey(volume: volume, page: page)
        return try Snippet.all(for: anything, in: "pages", of: database, keys: [key], isWhole: true)[key]?.matchedTexts
            ?? []
    }
}
