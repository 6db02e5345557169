import PlatenInterop
import Synchronization

/// A result that waits for its turn to be listed in a ledger.
final class PendingRecord: Sendable {
    private let indexed: IndexedResult
    private let entry: LedgerEntry?
    private let completion: LedgerFile.Completion
    private let hasBeenCommitted = Atomic(false)

    init(_ indexed: IndexedResult, entry: LedgerEntry?, completion: LedgerFile.Completion) {
        self.indexed = indexed
        self.entry = entry
        self.completion = completion
    }

    var isCommitted: Bool { hasBeenCommitted.load(ordering: .acquiring) }

    /// Lists all of them in one transaction, or none.
    static func commit(_ records: [PendingRecord], to ledger: LedgerFile) throws {
        try ledger.database.transaction {
            var additions = IndexAdditions()
            for record in records {
                try ledger.add(record.indexed, completion: record.completion, gathering: &additions)
                if let entry = record.entry { try ledger.set(entry, for: record.indexed.result.key) }
            }
            try additions.write(to: ledger.database)
        }
        for record in records { record.hasBeenCommitted.store(true, ordering: .releasing) }
    }
}
