import PlatenInterop
package import PlatenModel

/// A stretch of the documents that a search has found, or that its options let through.
package struct DocumentList: Sendable {
    package enum Order: String, CaseIterable, Sendable {
        /// By when they were finished.
        case newest
        /// By their own dates, the latest first.
        case date

        fileprivate var column: String {
            self == .newest ? "finished" : "coalesce(CAST(replace(date, '-', '') AS INTEGER), 0)"
        }
    }

    /// A document's place in a list. The list goes on from there, whatever has been added or taken away since.
    package struct Cursor: Comparable, Sendable, CustomStringConvertible {
        fileprivate let key: Int
        /// Tells apart the documents that have the same key.
        fileprivate let serial: Int

        package var description: String { "\(key)_\(serial)" }

        package static func < (one: Cursor, other: Cursor) -> Bool { (other.key, one.serial) < (one.key, other.serial) }
    }

    package struct Entry: Sendable {
        package let id: String
        /// Its main output, below the output folder.
        package let name: FilePath
        package let pages: Int
        package let summary: DocumentResult
        /// Its best page, where words were looked for.
        package let match: (page: Int, snippet: Snippet, isNear: Bool)?

        package init(
            id: String, name: FilePath, pages: Int, summary: DocumentResult,
            match: (page: Int, snippet: Snippet, isNear: Bool)? = nil
        ) {
            self.id = id
            self.name = name
            self.pages = pages
            self.summary = summary
            self.match = match
        }
    }

    package var entries: [Entry] = []
    /// How many there are in all.
    package var total = 0
    /// Nil at the end.
    package var next: Cursor?
}

extension DocumentList.Cursor {
    package init?(_ text: String) {
        let numbers = text.split(separator: "_").map { Int($0) }
        guard numbers.count == 2, let key = numbers[0], let serial = numbers[1] else { return nil }
        self.init(key: key, serial: serial)
    }
}

extension Search {
    private struct Candidate {
        let ledger: Int
        let volume: Int
        var cursor: DocumentList.Cursor
        var match: PageFinder.Match?
    }

    /// Ranking is most of a search's time, and a person at a list never gets this far.
    private static let pagesRankedInList = 5000

    /// The documents that the options let through.
    package func documents(in output: FilePath, by order: DocumentList.Order, after cursor: DocumentList.Cursor?) throws
        -> DocumentList
    {
        try StateFolder(existingIn: output).readingListings { ledgers in
            var total = 0
            var candidates: [Candidate] = []
            for (index, (ledger, superseded)) in ledgers.enumerated() {
                let filter = try DocumentFilter(options, excluding: superseded)
                let count = "SELECT count(*) FROM listings WHERE \(filter.condition)"
                total += try ledger.database.integers(count, filter.values)[0]
                let query = """
                    SELECT id, \(order.column) AS key, id * \(ledgers.count) + \(index) AS serial FROM listings
                    WHERE \(filter.condition) AND key <= ? AND (key < ? OR serial > ?) ORDER BY key DESC, id LIMIT ?
                    """
                let bounds = [cursor?.key ?? .max, cursor?.key ?? .max, cursor?.serial ?? 0, options.limit + 1]
                try ledger.database.forEachRow(query, filter.values + bounds.map { .integer($0) }) { row in
                    let place = DocumentList.Cursor(key: row.integer("key") ?? 0, serial: row.integer("serial") ?? 0)
                    candidates.append(Candidate(ledger: index, volume: row.integer("id") ?? 0, cursor: place))
                }
            }
            candidates.sort { $0.cursor < $1.cursor }
            return try list(candidates[...], of: total, in: ledgers.map(\.ledger), finders: [])
        }
    }

    /// The documents with a page that fits a query, the best first.
    package func documents(in output: FilePath, for typed: String, after cursor: DocumentList.Cursor?) throws
        -> DocumentList
    {
        let state = try StateFolder(existingIn: output)
        guard let query = SearchQuery(typed) else { return DocumentList() }
        return try state.readingListings { ledgers in
            let finders = try ledgers.map { ledger, superseded in
                let filter = try DocumentFilter(options, excluding: superseded)
                return try PageFinder(query, in: ledger, filter: filter, of: self, listed: true)
            }
            var found = try finders.enumerated().flatMap { index, finder in
                try Self.bestPages(foundBy: finder).map { (ledger: index, match: $0) }
            }
            if finders.count > 1 { found.sort { $0.match.isBetter(than: $1.match) } }
            // Scores shift as documents are added, so here a cursor is only a count.
            let skipped = max(0, cursor?.serial ?? 0)
            let candidates = found.enumerated().dropFirst(skipped).prefix(options.limit + 1).map { place, found in
                let cursor = DocumentList.Cursor(key: 0, serial: place + 1)
                return Candidate(ledger: found.ledger, volume: found.match.volume, cursor: cursor, match: found.match)
            }
            return try list(candidates[...], of: found.count, in: ledgers.map(\.ledger), finders: finders)
        }
    }

    /// One for each document.
    private static func bestPages(foundBy finder: PageFinder) throws -> [PageFinder.Match] {
        let ranked = try finder.ranked(limit: pagesRankedInList, amongNewest: pagesRankedInList)
        let older = try ranked.count < pagesRankedInList ? [] : finder.exact()
        var volumes: Set<Int> = []
        return try [ranked, older, finder.near()].joined().filter { volumes.insert($0.volume).inserted }
    }

    private func list(
        _ candidates: ArraySlice<Candidate>, of total: Int, in ledgers: [LedgerFile], finders: [PageFinder]
    )
        throws -> DocumentList
    {
        let taken = candidates.prefix(options.limit)
        let snippets = try finders.enumerated().map { index, finder in
            try finder.snippets(of: taken.filter { $0.ledger == index }.compactMap(\.match))
        }
        let query = "SELECT reference, name, pages, summary FROM listings JOIN volumes USING (id) WHERE id = ?"
        let entries = try taken.flatMap { candidate in
            try ledgers[candidate.ledger].database.run(query, .integer(candidate.volume)).map { row in
                try DocumentList.Entry(
                    id: row.text("reference") ?? "", name: row.path("name") ?? "", pages: row.integer("pages") ?? 0,
                    summary: row.summary(),
                    match: candidate.match.map { ($0.page, snippets[candidate.ledger][$0.key] ?? .empty, $0.isNear) })
            }
        }
        return DocumentList(
            entries: entries, total: total, next: candidates.count > taken.count ? taken.last?.cursor : nil)
    }

    /// What a document's page has of all that is looked for, as the page spells it.
    package func matchedTexts(for typed: String, onPage page: Int, of document: FinishedDocument) throws -> [String] {
        guard let query = SearchQuery(typed) else { return [] }
        return try StateFolder(in: document.root).reading { ledgers in
            try ledgers.flatMap { ledger in
                let values: [Database.Value] = [.text(document.result.id), .integer(document.number)]
                return try ledger.database.integers("SELECT id FROM volumes WHERE document = ? AND number = ?", values)
                    .flatMap { volume in
                        try PageFinder(query, in: ledger, filter: DocumentFilter(options), of: self, listed: false)
                            .matchedTexts(onPage: page, of: volume)
                    }
            }.uniqued
        }
    }
}
