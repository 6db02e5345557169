import PlatenInterop
import PlatenModel
import PlatenSystem

/// Carries out a correction, a cut or a join so that a process may die at any point.
///
/// Nothing outside `.platen/revision` changes until the new files and the new result are all there, and the journal
/// is written. From then on each step can be done twice, and the next correction or run does them all again. New files
/// get their names before the ledger lists them, and old ones go last, so every page is always in a listed output or
/// a new one.
struct RevisionJournal {
    let root: FilePath

    private var state: StateFolder { StateFolder(in: root) }
    var folder: FilePath { state.path.appending("revision") }
    private var path: FilePath { folder.appending("journal") }
    /// The journal once it has been carried out, until the next session has seen it.
    private var finishedPath: FilePath { folder.appending("finished") }
    /// Holds the new result until it takes the old one's place.
    var newResults: ResultStore { ResultStore(folder: folder.appending("results")) }

    /// The first slot of the folder's lock file after those of the shards.
    private static let commitSlot = (Shard.largestCount + 1) * (Shard.largestCount + 1)
    /// Held by the one process that may prepare a revision.
    static let preparationSlot = commitSlot + 1

    /// Waits until no run is planning or publishing an input, and keeps them from it.
    func exclusively<Value>(_ body: () throws -> Value) throws -> Value {
        try FileLock(state.lockFile).holding(Self.commitSlot, body)
    }

    /// For runs, of which any number go on together.
    func excludingRevisions<Value>(_ body: () throws -> Value) throws -> Value {
        while true {
            let value = try FileLock(existing: state.lockFile, isShared: true).holding(Self.commitSlot) {
                try path.isPresent() ? nil : Optional(body())
            }
            if let value { return value }
            try recover()
        }
    }

    /// Finishes what a process that died has begun.
    func recover() throws {
        try exclusively {
            guard let bytes = try path.readIfPresent() else { return }
            guard let record = try RevisionRecord(stored: bytes, at: path) else { throw damage }
            try carryOut(record)
        }
    }

    /// The last revision, if its process died before it could tell of it.
    func untoldRevision() throws -> RevisionRecord? {
        try finishedPath.readIfPresent().flatMap { try RevisionRecord(stored: $0, at: finishedPath) }
    }

    /// To be called `exclusively`.
    func commit(_ record: RevisionRecord) throws {
        try prepareFolders(for: record)
        for parent in Set(record.placements.map { folder.appending($0.staged).parent }) { try parent.sync() }
        try folder.giveFoldersToOwner(of: state.path)
        try path.replace { partial in
            try partial.write(JSON.line(record))
            try partial.giveToOwner(of: state.lockFile)
        }
        try folder.sync()
        try carryOut(record)
    }

    /// Whatever would stop a revision halfway must stop it now, since no run goes on until it is finished.
    private func prepareFolders(for record: RevisionRecord) throws {
        for parent in (record.placements.map(\.name) + record.removals.map(\.name)).map(\.parent).uniqued {
            var path = root
            for component in parent.components {
                path = path.appending(component)
                guard try path.statusIfPresent()?.isFolder != true else { continue }
                try path.makeFolder(durably: true)
                try path.giveToOwner(of: path.parent)
            }
            try path.checkWritable()
        }
        for path in try state.shards().map(state.ledger) + [state.results.folder] { try path.checkWritable() }
    }

    private var damage: PlatenError {
        PlatenError(
            .environment, path: folder, "a correction was cut short, and what it left is damaged",
            remedy: "check the disk, and move this folder away, which may hold new outputs")
    }

    private func carryOut(_ record: RevisionRecord) throws {
        guard var result = try newResults.result(record.id) else { throw damage }
        if try state.ownOutputs.folder.isPresent() {
            try state.ownOutputs.add(outputsOf: result)
            try state.ownOutputs.folder.giveFoldersToOwner(of: state.path)
        }
        for placement in record.placements {
            if result.replacedInput, placement.name == result.relative {
                if try !place(placement, at: placement.name) { result.id = record.formerID }
            } else if let index = result.outputs.firstIndex(where: { $0.name == placement.name }) {
                result.outputs[index].name = try placeAtFreeName(placement, format: result.outputs[index].format)
            }
        }
        for parent in Set(record.placements.map { root.appending($0.name).parent }) { try parent.sync() }
        try state.results.adopt(result, pagesOf: record.id, in: newResults, modified: record.stored)
        for shard in try state.shards() { try list(result, after: record.formerID, in: state.ledger(shard)) }
        if result.id != record.formerID { try state.results.remove(record.formerID) }
        try remove(record.removals, sparing: result)
        try path.rename(to: finishedPath)
        try folder.sync()
        // The files go at once, since they have a document's text. Whoever prepares the next revision has the folder.
        for name in try folder.names() where name != finishedPath.name { try folder.appending(name).remove() }
    }

    /// A name can have been taken, or its file edited, between a process's death and the next one's start.
    private func placeAtFreeName(_ placement: RevisionRecord.Placement, format: OutputFormat) throws -> FilePath {
        if try place(placement, at: placement.name) { return placement.name }
        let ending = "." + format.suffix
        let stem = FilePath(bytes: placement.name.bytes.dropLast(ending.utf8.count))
        let other = stem.extended(by: "-\(placement.sha256.prefix(StemCandidates.markLength))\(ending)")
        if try place(placement, at: other) { return other }
        // It had its name, and someone has edited it since.
        guard try folder.appending(placement.staged).isPresent() else { return placement.name }
        throw PlatenError(
            .environment, path: root.appending(other), "a correction needs this name", remedy: "move the file away")
    }

    /// Whether the file has this name now. One that has had its name, and was taken away, is not missed.
    private func place(_ placement: RevisionRecord.Placement, at name: FilePath) throws -> Bool {
        let target = root.appending(name)
        let staged = folder.appending(placement.staged)
        let existing = try root.hash(ofOutput: name)
        if existing == placement.sha256 { return true }
        guard try staged.isPresent() else { return existing == nil && name == placement.name }
        guard existing == nil || (existing == placement.replaces && name == placement.name) else { return false }
        try target.parent.makeFolder(durably: true)
        do {
            try staged.move(to: target, replacing: existing != nil)
        } catch let error as SystemError where error.isNameTaken {
            return false
        }
        return true
    }

    /// A ledger that is missing or damaged is rebuilt from the stored results by whoever opens it next.
    private func list(_ result: StoredResult, after formerID: String, in path: FilePath) throws {
        do {
            guard let ledger = try LedgerFile(existing: path, isReadOnly: false) else { return }
            try ledger.database.transaction {
                guard let completion = try ledger.completion(of: formerID) else { return }
                try ledger.remove(result: formerID)
                try ledger.add(result, completion: completion)
                guard result.id != formerID, var entry = try ledger.entry(result.key), entry.result == formerID else {
                    return
                }
                // Without a stamp, the next run knows the PDF by its content.
                entry.result = result.id
                entry.stamp = nil
                try ledger.set(entry, for: result.key)
            }
        } catch let failure as Database.Failure where failure.isDamage {
            return
        }
    }

    private func remove(_ removals: [RevisionRecord.Removal], sparing result: StoredResult) throws {
        for removal in removals where try root.hash(ofOutput: removal.name) == removal.sha256 {
            let old = root.appending(removal.name)
            // On a disk that ignores case, the old name may be a new output's.
            let aliases = result.outputs.filter { $0.name.folded == removal.name.folded }
            if try !aliases.isEmpty && old.isAlias(among: aliases.map { root.appending($0.name) }) { continue }
            try old.remove()
        }
        try root.removeEmptyFolders(ofOutputs: removals.map(\.name))
    }
}

extension FilePath {
    fileprivate func checkWritable() throws {
        guard try !isWritable() else { return }
        throw PlatenError(
            .environment, path: self, "this user may not write to it", remedy: "run the command as its owner")
    }

    /// Whether one of the other paths leads to this file. Shares make up inode numbers, so the listing is asked too.
    fileprivate func isAlias(among others: [FilePath]) throws -> Bool {
        let identity = try status().identity
        return try others.contains { other in
            try other.statusIfPresent()?.identity == identity
                || (other.name != name && !Set(parent.names()).isSuperset(of: [name, other.name])
                    && other.parent == parent)
        }
    }
}
