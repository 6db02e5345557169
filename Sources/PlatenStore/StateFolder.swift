package import PlatenModel
package import PlatenSystem

/// The layout of `OUT/.platen`.
package struct StateFolder: Sendable {
    package let path: FilePath

    package init(in output: FilePath) {
        path = output.appending(".platen")
    }

    package init(existingIn output: FilePath) throws {
        self.init(in: output)
        guard try !path.isPresent() else { return }
        try MountRegistry().check(output.resolved())
        throw PlatenError(
            .usage, path: output, "this is not an output folder of platen",
            remedy: "name the folder that was given to `-o`")
    }

    package var results: ResultStore { ResultStore(folder: path.appending("results")) }
    var ownOutputs: OwnOutputs { OwnOutputs(folder: path.appending("made")) }
    var lockFile: FilePath { path.appending("lock") }

    package func ledger(_ shard: Shard) -> FilePath {
        path.appending(shard == .whole ? "ledger.sqlite" : "ledger-\(shard.name).sqlite")
    }
    package func work(_ shard: Shard) -> FilePath { path.appending("work").appending(shard.name) }
    package func scans(_ shard: Shard) -> FilePath { path.appending("scans").appending(shard.name) }
    func swaps(_ shard: Shard) -> FilePath { path.appending("swaps").appending(shard.name) }
    func passedOver(_ shard: Shard) -> FilePath { path.appending("passed-over").appending(shard.name) }
    package func hooks(_ shard: Shard) -> FilePath { path.appending("hooks").appending(shard.name) }

    /// Who may read what is stored here.
    package func readership() throws -> Readership { try Readership(of: path, status: path.status()) }

    /// The shards that have a ledger here.
    package func shards() throws -> [Shard] {
        try path.namesIfPresent().map(\.description).sorted().compactMap { name in
            guard name.hasPrefix("ledger"), name.hasSuffix(".sqlite") else { return nil }
            return name == "ledger.sqlite"
                ? .whole : Shard(name: name.dropFirst("ledger-".count).dropLast(".sqlite".count))
        }
    }

    /// The folders beside `own` that belong to runs with another number of shards. No such run can be going on.
    func orphans(beside own: FilePath, of shard: Shard) throws -> [FilePath] {
        try own.parent.namesIfPresent().filter { Shard(name: $0.description)?.count != shard.count }.map(
            own.parent.appending)
    }

    /// Claims the folder for a shard. Only different shards of one count may hold it together.
    func lock(for shard: Shard) throws -> FileLock {
        let lock = try FileLock(lockFile)
        let slots = Shard.largestCount + 1
        let entrySlot = 0
        let first = shard.count * slots
        let isFree = try lock.holding(entrySlot) {
            try !lock.isHeld(1..<first) && !lock.isHeld(first + slots..<slots * slots)
                && lock.take(first + shard.number)
        }
        guard isFree else {
            throw PlatenError(.busy, path: path.parent, "another run holds this output folder", remedy: "let it finish")
        }
        return lock
    }

    /// Whether the outputs stand among the inputs.
    var isInPlace: Bool {
        get throws { try ownOutputs.folder.isPresent() }
    }
}
