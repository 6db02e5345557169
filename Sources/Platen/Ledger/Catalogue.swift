import PlatenCore
import PlatenNative
import PlatenSystem

/// An output document as the ledger lists it.
struct CatalogueEntry: Sendable, Codable {
    /// The id of its input's stored result, and its place among that input's documents.
    let document: String
    let number: Int
    /// Its main output, below the output folder.
    let name: FilePath
    let pages: Int
    let summary: DocumentResult
    /// In seconds since 1970.
    let finished: Int
    /// Its share of what its input took. Nil where the ledger has been rebuilt.
    let effort: JobMetrics?
    /// The text of its first pages, where that is asked for.
    var text = ""
}

extension StateFolder {
    /// Gives `body` every shard's ledger. Where one is missing or damaged, the stored results stand in.
    func reading<Value>(_ body: ([LedgerFile]) throws -> Value) throws -> Value {
        func rebuilt() throws -> LedgerFile {
            try LedgerFile(at: Database.inMemory, rebuilding: results, shard: .whole)
        }
        let shards = try shards()
        let ledgers = try shards.compactMap { try LedgerFile(existing: ledger($0), isReadOnly: true) }
        do {
            let isWhole = !ledgers.isEmpty && ledgers.count >= Set(shards.map(\.count)).reduce(0, +)
            return try body(isWhole ? ledgers : ledgers + [rebuilt()])
        } catch let failure as Database.Failure where failure.isDamage {
            return try body([rebuilt()])
        }
    }

    /// One shard's ledger goes on listing a document that another has since replaced.
    func isCurrent(_ document: String, among ledgers: [LedgerFile]) throws -> Bool {
        try ledgers.count == 1 || results.has(document)
    }

    /// Every finished document of every shard, each once.
    func catalogue(withTextOfPages textPages: Int = 0) throws -> [CatalogueEntry] {
        let query = """
            SELECT document, number, name, volumes.pages, summary, finished, effort, documents.pages,
                (SELECT group_concat(text, ' ') FROM pages WHERE rowid > volumes.id << ?1 AND rowid <= (volumes.id << ?1) + ?2)
            FROM volumes JOIN documents ON documents.id = document
            """
        return try reading { ledgers in
            var (entries, seen) = ([CatalogueEntry](), Set<[Database.Value]>())
            for ledger in ledgers {
                try ledger.database.forEachRow(query, [.integer(LedgerFile.pageBits), .integer(textPages)]) { row in
                    let (id, pages) = (row[0].text ?? "", row[3].integer ?? 0)
                    guard try isCurrent(id, among: ledgers), seen.insert([row[0], row[1]]).inserted else { return }
                    let effort = try row[6].text.map { try JSON.decode(JobMetrics.self, from: $0.utf8) }
                    try entries.append(
                        CatalogueEntry(
                            document: id, number: row[1].integer ?? 0, name: FilePath(bytes: row[2].blob ?? []),
                            pages: pages,
                            summary: JSON.decode(DocumentResult.self, from: (row[4].text ?? "").utf8),
                            finished: (row[5].integer ?? 0) / Host.nanosecondsInSecond,
                            effort: effort?.share(min(1, Double(pages) / Double(max(1, row[7].integer ?? 1)))),
                            text: row[8].text ?? ""))
                }
            }
            return entries
        }
    }
}
