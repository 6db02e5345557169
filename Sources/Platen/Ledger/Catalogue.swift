import PlatenCore
import PlatenNative
import PlatenSystem

/// An output document as the ledger lists it.
struct CatalogueEntry: Sendable {
    /// The id of its input's stored result, and its place among that input's documents.
    let document: String
    let number: Int
    /// Its main output, below the output folder.
    let name: FilePath
    let summary: DocumentResult
}

extension StateFolder {
    /// Every finished document of every shard, each once.
    func forEachEntry(_ body: (CatalogueEntry) throws -> Void) throws {
        let ledgers = try ledgersForReading()
        var seen: Set<String> = []
        for ledger in ledgers {
            try ledger.database.forEachRow("SELECT document, number, name, summary FROM volumes") { row in
                let (id, number) = (row[0].text ?? "", row[1].integer ?? 0)
                // Another shard's ledger still lists a document that has since been replaced.
                guard ledgers.count == 1 || (results.has(id) && seen.insert("\(id)/\(number)").inserted) else { return }
                try body(
                    CatalogueEntry(
                        document: id, number: number, name: FilePath(bytes: row[2].blob ?? []),
                        summary: JSON.decode(DocumentResult.self, from: (row[3].text ?? "").utf8)))
            }
        }
    }
}
