import PlatenInterop
package import PlatenModel

/// A full-text search over all the ledgers of an output folder.
package struct Search: Sendable {
    package struct Hit: Sendable, Encodable {
        package let path: String
        package let page: Int
        package let type: String
        package let date: String?
        package let tags: [String]
        /// Higher is better.
        package let score: Double
        package let snippet: String
        /// Where in the snippet the words that were found are, each as its start and its end in Unicode scalars.
        package let marks: [[Int]]
    }

    package var type: DocumentType?
    package var tags: [String] = []
    package var (from, to): (Day?, Day?)
    package var limit = 20

    package init() {}

    private static let markStart: Unicode.Scalar = "\u{1}"
    private static let markEnd: Unicode.Scalar = "\u{2}"

    /// Of a query that fits more pages than this, only the newest are ranked. Such words tell pages apart poorly anyway.
    private static let rankedAtMost = 20_000

    /// The best pages first.
    package func hits(for typed: String, in output: FilePath) throws -> [Hit] {
        let state = try StateFolder(existingIn: output)
        guard let expression = SearchQuery.expression(for: typed) else { return [] }
        return try state.reading { ledgers in
            var seen: Set<[Database.Value]> = []
            let hits = try ledgers.flatMap { ledger in
                let best = try ranked(expression, in: ledger.database, limit: limit * min(2, ledgers.count))
                let snippets = try snippets(expression, keys: best.map(\.key), in: ledger.database)
                return try best.compactMap { key, score -> Hit? in
                    let volume = try ledger.database.run(
                        "SELECT document, number, name, type, date, json_extract(summary, '$.tags') AS tags FROM volumes WHERE id = ?",
                        .integer(key >> LedgerFile.pageBits))
                    let page = key & (1 << LedgerFile.pageBits - 1)
                    guard let row = volume.first,
                        seen.insert([row["document"], row["number"], .integer(page)]).inserted,
                        try state.isCurrent(row.text("document") ?? "", among: ledgers)
                    else { return nil }
                    let (snippet, marks) = Self.unmarked(snippets[key] ?? "")
                    return try Hit(
                        path: "\(output.appending(row.path("name") ?? ""))", page: page,
                        type: row.text("type") ?? "", date: row.text("date"),
                        tags: JSON.decode([String].self, from: (row.text("tags") ?? "[]").utf8), score: score,
                        snippet: snippet, marks: marks)
                }
            }
            return Array(hits.sorted { $0.score > $1.score }.prefix(limit))
        }
    }

    private func ranked(_ expression: String, in database: Database, limit: Int) throws -> [(key: Int, score: Double)] {
        let filters: [(String, String?)] =
            [("type = ?", type?.rawValue), ("date >= ?", from?.description), ("date <= ?", to?.description)]
            + tags.map { ("EXISTS (SELECT 1 FROM json_each(tags) WHERE value = ?)", $0.lowercased()) }
        let used = filters.filter { $1 != nil }
        let volumes = "SELECT id FROM volumes WHERE \(used.map(\.0).joined(separator: " AND "))"
        let query = """
            SELECT * FROM (
                SELECT rowid AS key, CAST(-1e9 * bm25(pages) AS INTEGER) AS score FROM pages
                WHERE pages MATCH ? \(used.isEmpty ? "" : "AND rowid >> \(LedgerFile.pageBits) IN (\(volumes))")
                ORDER BY rowid DESC LIMIT \(max(limit, Self.rankedAtMost)))
            ORDER BY score DESC, key LIMIT \(limit)
            """
        var found: [(key: Int, score: Double)] = []
        try database.forEachRow(query, [.text(expression)] + used.map { .text($1 ?? "") }) {
            found.append(($0.integer("key") ?? 0, Double($0.integer("score") ?? 0) / 1e9))
        }
        return found
    }

    /// The plus sign makes SQLite go through the matches once, and not look the query up again for each page.
    private func snippets(_ expression: String, keys: [Int], in database: Database) throws -> [Int: String] {
        let rows = try database.run(
            """
            SELECT rowid AS key, snippet(pages, 0, ?, ?, '…', 16) AS snippet FROM pages
            WHERE pages MATCH ? AND rowid >= ? AND +rowid IN (SELECT value FROM json_each(?))
            """, .text(String(Self.markStart)), .text(String(Self.markEnd)), .text(expression),
            .integer(keys.min() ?? .max),
            .text(JSON.text(keys)))
        return Dictionary(uniqueKeysWithValues: rows.map { ($0.integer("key") ?? 0, $0.text("snippet") ?? "") })
    }

    private static func unmarked(_ marked: String) -> (String, [[Int]]) {
        var text = [Unicode.Scalar]()
        var marks = [[Int]]()
        for scalar in marked.trimmed.unicodeScalars where scalar != SearchQuery.wordBreak {
            switch scalar {
            case Self.markStart: marks.append([text.count, text.count])
            case Self.markEnd: if !marks.isEmpty { marks[marks.count - 1][1] = text.count }
            default:
                if !(scalar.properties.isWhitespace && text.last == " ") {
                    text.append(scalar.properties.isWhitespace ? " " : scalar)
                }
            }
        }
        return (String(String.UnicodeScalarView(text)), marks)
    }
}
