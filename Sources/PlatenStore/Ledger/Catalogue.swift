import PlatenInterop
package import PlatenModel
import PlatenSystem

/// An output document as the ledger lists it.
package struct CatalogueEntry: Sendable {
    /// The id of its input's stored result, and its place among that input's documents.
    package let resultID: String
    package let number: Int
    /// Its main output, below the output folder.
    package let name: FilePath
    package let pages: Int
    package let summary: DocumentResult
    /// In seconds since 1970.
    package let finished: Int
    /// Its share of what its input took. Nil where the ledger has been rebuilt.
    package let metrics: JobMetrics?
    /// Its ledger's place among the folder's, and its id there.
    package let ledger: Int
    package let volume: Int

    fileprivate init(_ row: Database.Row, ledger: Int) throws {
        self.ledger = ledger
        volume = row.integer("volume") ?? 0
        resultID = row.text("document") ?? ""
        number = row.integer("number") ?? 0
        name = row.path("name") ?? ""
        pages = row.integer("pages") ?? 0
        summary = try row.summary()
        finished = (row.integer("finished") ?? 0) / Host.nanosecondsInSecond
        let share = min(1, Double(pages) / Double(max(1, row.integer("input_pages") ?? 1)))
        metrics = try row.text("effort").map(JobMetrics.init(record:))?.share(share)
    }
}

extension StateFolder {
    /// Every finished document of every shard, each once.
    package func catalogue() throws -> [CatalogueEntry] {
        let query = """
            SELECT volumes.id AS volume, document, number, name, volumes.pages AS pages, summary, finished, effort,
                documents.pages AS input_pages
            FROM volumes JOIN documents ON documents.id = document
            """
        return try reading { ledgers in
            var entries: [CatalogueEntry] = []
            var seen: Set<[Database.Value]> = []
            for (index, ledger) in ledgers.enumerated() {
                try ledger.database.forEachRow(query) { row in
                    guard try isCurrent(row.text("document") ?? "", in: ledger, among: ledgers),
                        seen.insert([row["document"], row["number"]]).inserted
                    else { return }
                    try entries.append(CatalogueEntry(row, ledger: index))
                }
            }
            return entries
        }
    }
}
