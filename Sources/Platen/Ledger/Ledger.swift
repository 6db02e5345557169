import PlatenCore
import PlatenNative
import PlatenSystem
import Synchronization

/// What one run knows and records: its own shard's ledger, and those that runs with other shards have left.
/// A ledger that turns out to be damaged is rebuilt on the spot.
final class Ledger: Sendable {
    /// The mutex lets one thread at a time at the connections.
    private struct Files: @unchecked Sendable {
        var own: LedgerFile
        let others: [(shard: Shard, file: LedgerFile)]
    }

    private let files: Mutex<Files>
    private let state: StateFolder
    private let shard: Shard
    private let isReadOnly: Bool

    init(_ state: StateFolder, shard: Shard, isReadOnly: Bool) throws {
        (self.state, self.shard, self.isReadOnly) = (state, shard, isReadOnly)
        let own =
            try LedgerFile(existing: state.ledger(shard), isReadOnly: isReadOnly)
            ?? Self.rebuild(state, shard: shard, inMemory: isReadOnly)
        let others = try state.shards().filter { $0.count != shard.count }.compactMap { other in
            try LedgerFile(existing: state.ledger(other), isReadOnly: true).map { (other, $0) }
        }
        files = Mutex(Files(own: own, others: others))
    }

    private static func rebuild(_ state: StateFolder, shard: Shard, inMemory: Bool) throws -> LedgerFile {
        if inMemory { return try LedgerFile(at: ":memory:", rebuilding: state.results, shard: shard) }
        let (path, draft) = (state.ledger(shard), state.ledger(shard).extended(by: ".new"))
        for stale in [draft, draft.extended(by: "-journal"), path.extended(by: "-journal")] { try stale.remove() }
        _ = try LedgerFile(at: draft, rebuilding: state.results, shard: shard)
        try draft.rename(to: path)
        guard let file = try LedgerFile(existing: path, isReadOnly: false) else {
            throw PlatenError(.environment, path: path, "the ledger cannot be rebuilt", remedy: "check the disk")
        }
        return file
    }

    private func access<Value: Sendable>(_ body: (Files) throws -> Value) throws -> Value {
        try files.withLock { files in
            do {
                return try body(files)
            } catch let failure as Database.Failure where failure.isDamage {
                files.own = try Self.rebuild(state, shard: shard, inMemory: isReadOnly)
                return try body(files)
            }
        }
    }

    /// The latest entry for each request, in one transaction.
    func entries(for requests: [Request]) throws -> [LedgerEntry?] {
        try access { files in
            try files.own.database.transaction(isWriting: false) {
                try requests.map { request in
                    // A damaged ledger of another run is no loss: the stored results have what matters.
                    let foreign = files.others.filter { $0.shard.takes(request.relative) }.compactMap {
                        try? $0.file.entry(request.key)
                    }
                    return try (foreign + [files.own.entry(request.key)].compactMap(\.self)).max {
                        $0.updated < $1.updated
                    }
                }
            }
        }
    }

    func entry(for request: Request) throws -> LedgerEntry? { try entries(for: [request])[0] }

    func hasOutput(named name: FilePath) throws -> Bool {
        try access { files in
            try files.own.hasOutput(named: name)
                || files.others.contains { (try? $0.file.hasOutput(named: name)) == true }
        }
    }

    func set(_ entry: LedgerEntry, for request: Request) throws {
        try access { try $0.own.set(entry, for: request.key) }
    }

    func record(
        _ result: StoredResult, entry: LedgerEntry, for request: Request, replacing old: String?, effort: Effort
    ) throws {
        try access { files in
            try files.own.database.transaction {
                if let old { try files.own.remove(document: old) }
                try files.own.add(
                    result, from: state.results, effort: effort, finished: entry.updated)
                try files.own.set(entry, for: request.key)
            }
        }
    }

    func noteRun(settingsHash: String) throws {
        try access { files in
            let runs = try files.others.compactMap { try? $0.file.lastRun() } + [files.own.lastRun()].compactMap(\.self)
            try files.own.noteRun(
                settingsHash: settingsHash, unless: runs.max { $0.started < $1.started }?.settingsHash)
        }
    }
}
