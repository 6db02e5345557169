import PlatenInterop
package import PlatenModel
import PlatenSystem
import Synchronization

/// What one run knows and records: its own shard's ledger, and those that runs with other shards have left.
/// A ledger that turns out to be damaged is rebuilt on the spot.
package final class Ledger: Sendable {
    /// The mutex lets one thread at a time at the connections.
    private struct Files: @unchecked Sendable {
        var own: LedgerFile
        let others: [(shard: Shard, file: LedgerFile)]
    }

    private let files: Mutex<Files>
    private let waiting = Mutex<[PendingRecord]>([])
    private let state: StateFolder
    private let shard: Shard
    private let isReadOnly: Bool

    init(_ state: StateFolder, shard: Shard, isReadOnly: Bool) throws {
        self.state = state
        self.shard = shard
        self.isReadOnly = isReadOnly
        let own =
            try LedgerFile(existing: state.ledger(shard), isReadOnly: isReadOnly)
            ?? Self.rebuild(state, shard: shard, inMemory: isReadOnly)
        let others = try state.shards().filter { $0.count != shard.count }.compactMap { other in
            try LedgerFile(existing: state.ledger(other), isReadOnly: true).map { (other, $0) }
        }
        files = Mutex(Files(own: own, others: others))
    }

    private static func rebuild(_ state: StateFolder, shard: Shard, inMemory: Bool) throws -> LedgerFile {
        if inMemory { return try LedgerFile(at: Database.inMemory, rebuilding: state.results, shard: shard) }
        // The file keeps its name throughout, since a share may not rename or remove one that is open.
        let path = state.ledger(shard)
        try path.write([])
        try path.extended(by: "-journal").remove()
        return try LedgerFile(at: path, rebuilding: state.results, shard: shard)
    }

    /// A damaged ledger of another run is no loss: the stored results have what matters.
    private static func unlessDamaged<Value>(_ read: () throws -> Value?) throws -> Value? {
        do {
            return try read()
        } catch let failure as Database.Failure where failure.isDamage {
            return nil
        }
    }

    /// Whether other shards have ledgers here, and so may have moved an input since this one recorded it.
    var isShared: Bool { shard != .whole || files.withLock { !$0.others.isEmpty } }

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

    /// The latest entry for each input, in one transaction.
    func entries(for inputs: [Input]) throws -> [LedgerEntry?] {
        try access { files in
            try files.own.database.transaction(isWriting: false) {
                try inputs.map { try Self.entry(key: $0.key, relative: $0.relative, in: files) }
            }
        }
    }

    package func entry(for input: Input) throws -> LedgerEntry? { try entries(for: [input])[0] }

    /// The latest entry for the path from which a result was made. It may be about a later file there.
    package func entry(atInputOf result: StoredResult) throws -> LedgerEntry? {
        try access { try Self.entry(key: result.key, relative: result.relative, in: $0) }
    }

    private static func entry(key: FilePath, relative: FilePath, in files: Files) throws -> LedgerEntry? {
        let foreign = try files.others.filter { $0.shard.takes(relative) }.map { other in
            try unlessDamaged { try other.file.entry(key) }
        }
        var own = try files.own.entry(key)
        // Two paths can share a result, which may then have followed the other to a new name.
        if files.others.isEmpty, own?.state == .done, let id = own?.result, try !files.own.lists(id) {
            own?.stamp = nil
        }
        return (foreign + [own]).compactMap(\.self).max { $0.updated < $1.updated }
    }

    /// The inputs that have an output with this name.
    package func inputs(ofOutput name: FilePath) throws -> [FilePath] {
        try access { files in
            try files.own.inputs(ofOutput: name)
                + files.others.flatMap { other in try Self.unlessDamaged { try other.file.inputs(ofOutput: name) } ?? []
                }
        }
    }

    /// Reads this shard's ledger.
    func read<Value: Sendable>(_ body: (LedgerFile) throws -> Value) throws -> Value { try access { try body($0.own) } }

    /// What each shard's ledger answers, this one's first. Other shards may be at work, so theirs are opened anew.
    func gather<Value: Sendable>(_ body: (LedgerFile) throws -> [Value]) throws -> [Value] {
        let others = try isShared ? state.shards().filter { $0 != shard } : []
        return try read(body)
            + others.flatMap { other in
                try Self.unlessDamaged { try LedgerFile(existing: state.ledger(other), isReadOnly: true).map(body) }
                    ?? []
            }
    }

    func documentsWithoutBlocks() throws -> [FilePath] { try access { try $0.own.documentsWithoutBlocks() } }

    func set(_ entry: LedgerEntry, for input: Input) throws {
        try access { try $0.own.set(entry, for: input.key) }
    }

    /// Lists a result, with the entry for its input if there is one to set.
    ///
    /// A transaction waits for the disk several times. So the thread whose turn it is takes along all the results that
    /// have come in meanwhile, and the more cores there are, the more results share those waits.
    func record(_ result: StoredResult, entry: LedgerEntry?, completion: LedgerFile.Completion) throws {
        let own = PendingRecord(try IndexedResult(result, in: state.results), entry: entry, completion: completion)
        waiting.withLock { $0.append(own) }
        try access { files in
            guard !own.isCommitted else { return }
            let others = waiting.withLock { exchange(&$0, with: []) }.filter { $0 !== own }
            // No input fails for the fault of another: each then tries by itself.
            if !others.isEmpty, (try? PendingRecord.commit([own] + others, to: files.own)) != nil { return }
            try PendingRecord.commit([own], to: files.own)
        }
    }

    /// When a result was made, and what that took. For one that this ledger does not list, the time is now.
    func completion(of id: String) throws -> LedgerFile.Completion {
        try access { try $0.own.completion(of: id) }
            ?? LedgerFile.Completion(metrics: nil, finished: Host.nanosecondsSince1970)
    }

    /// - Parameter withEntry: Whether its input has left the path too.
    package func remove(_ result: StoredResult, withEntry: Bool) throws {
        try access { files in
            try files.own.database.transaction {
                try files.own.remove(result: result.id)
                if withEntry { try files.own.removeEntry(of: result) }
            }
        }
    }

    func noteRun(settingsHash: String) throws {
        try access { files in
            let foreign = try files.others.map { try Self.unlessDamaged($0.file.lastRun) }
            let runs = try (foreign + [files.own.lastRun()]).compactMap(\.self)
            try files.own.noteRun(
                settingsHash: settingsHash, unless: runs.max { $0.started < $1.started }?.settingsHash)
        }
    }
}
