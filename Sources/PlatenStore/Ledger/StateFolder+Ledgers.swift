import PlatenInterop
import PlatenModel
import PlatenSystem

/// The ledgers of all shards, taken together.
extension StateFolder {
    /// Gives `body` every shard's ledger. Where one is missing or damaged, the stored results stand in.
    package func reading<Value>(_ body: ([LedgerFile]) throws -> Value) throws -> Value {
        func rebuilt() throws -> LedgerFile {
            try LedgerFile(at: Database.inMemory, rebuilding: results, shard: .whole)
        }
        let shards = try shards()
        let ledgers = try shards.compactMap { shard in
            let file = try LedgerFile(existing: ledger(shard), isReadOnly: true)
            file?.shardCount = shard.count
            return file
        }
        do {
            let isWhole = !ledgers.isEmpty && ledgers.count >= Set(shards.map(\.count)).reduce(0, +)
            return try body(isWhole ? ledgers : ledgers + [rebuilt()])
        } catch let failure as Database.Failure where failure.isDamage {
            return try body([rebuilt()])
        }
    }

    /// One shard's ledger goes on listing a result that another has since replaced, or made again.
    ///
    /// - Parameter ledger: The one that lists it. Nil where the latest of its listings has been chosen already.
    func isCurrent(_ resultID: String, in ledger: LedgerFile?, among ledgers: [LedgerFile]) throws -> Bool {
        guard ledgers.count > 1 else { return true }
        guard try results.has(resultID) else { return false }
        guard let ledger, let count = ledger.shardCount else { return true }
        // Shards of one count have no input in common.
        let times = try ledgers.filter { $0.shardCount ?? count != count }.compactMap {
            try $0.completion(of: resultID)?.finished
        }
        guard let latest = times.max() else { return true }
        return try ledger.completion(of: resultID)?.finished ?? .min >= latest
    }

    /// Like `reading`, with each ledger's listings, and the ids of those that are no longer true or that another has too.
    func readingListings<Value>(_ body: ([(ledger: LedgerFile, superseded: [Int])]) throws -> Value) throws -> Value {
        try reading { ledgers in
            var seen: Set<[Database.Value]> = []
            let listed = try ledgers.map { ledger in
                try ledger.ensureListings()
                let rows = try ledgers.count == 1 ? [] : ledger.database.run("SELECT id, document, number FROM volumes")
                let superseded = try rows.filter { row in
                    try !isCurrent(row.text("document") ?? "", in: ledger, among: ledgers)
                        || !seen.insert([row["document"], row["number"]]).inserted
                }
                return (ledger, superseded.compactMap { $0.integer("id") })
            }
            return try body(listed)
        }
    }

    /// Opens every shard's ledger for writing, less those that are empty or no database.
    func writableLedgers() throws -> [LedgerFile] {
        try shards().compactMap { try LedgerFile(existing: ledger($0), isReadOnly: false) }
    }

    /// It changes whenever a ledger does, whichever process has written to it.
    package func ledgerVersion() throws -> [UInt8] {
        // SQLite counts its transactions in these bytes of a file's header.
        let changeCounter = 24..<28
        return try shards().flatMap { try ledger($0).read(changeCounter) }
    }
}

extension [LedgerFile] {
    /// Of all ledgers' rows with the same key, gives the one with the latest time.
    func forEachLatestRow(of query: String, by key: String, time: String, _ body: (Database.Row) throws -> Void) throws
    {
        // One ledger has each key once, so its rows need not be held.
        if count == 1 { return try self[0].database.forEachRow(query, [], body) }
        var rows: [Database.Value: Database.Row] = [:]
        for ledger in self {
            try ledger.database.forEachRow(query) { row in
                if rows[row[key]]?.integer(time) ?? .min < row.integer(time) ?? 0 { rows[row[key]] = row }
            }
        }
        for row in rows.values { try body(row) }
    }
}
