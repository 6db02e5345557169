import PlatenInterop
package import PlatenModel
package import PlatenSystem

/// Calls of the pipeline's hooks. Each is on disk from before its document counts as done until it has succeeded,
/// so it happens at least once.
package struct HookQueue: Sendable {
    package struct Call: Sendable {
        fileprivate let path: FilePath
        fileprivate var input: FilePath { path.withoutSuffix.extended(by: ".stdin") }
        fileprivate var givenUpPath: FilePath { path.withoutSuffix.extended(by: ".\(HookQueue.givenUpSuffix)") }
    }

    private struct CallRecord: StoredFormat {
        static let formatVersion = 1

        var version = Self.formatVersion
        let isFailure: Bool
        /// The input, and then the outputs.
        let paths: [FilePath]
        var attempts = 0

        private enum CodingKeys: String, CodingKey { case version, isFailure, paths, attempts }
    }

    package let folder: FilePath
    let settings: HookSettings

    /// A hook that fails is called again by later runs, but not for ever.
    private static let attemptsAtMost = 5
    private static let suffix = "call"
    /// A call that has had all its attempts waits under this until someone asks for another.
    private static let givenUpSuffix = "dead"

    /// Nil if the pipeline has no such hook.
    package func enqueue(isFailure: Bool, paths: [FilePath], id: String, writeInput: (FilePath) throws -> Void) throws
        -> Call?
    {
        guard !(isFailure ? settings.failed : settings.done).isEmpty else { return nil }
        try folder.makeFolder()
        let name = SHA256.of(Array(paths.flatMap(\.bytes) + id.utf8)).halfHash
        let call = Call(path: folder.appending("\(name).\(Self.suffix)"))
        try writeInput(call.input)
        try call.path.writeAtomically(JSON.line(CallRecord(isFailure: isFailure, paths: paths)))
        try folder.sync()
        return call
    }

    /// The calls that earlier runs left.
    package func pending() throws -> [Call] { try calls(withSuffix: Self.suffix) }

    private func givenUp() throws -> [Call] { try calls(withSuffix: Self.givenUpSuffix) }

    private func calls(withSuffix suffix: String) throws -> [Call] {
        try folder.namesIfPresent().filter { $0.suffix == suffix }.map { Call(path: folder.appending($0)) }
    }

    /// The queues of all shards.
    private static func all(in state: StateFolder) throws -> [HookQueue] {
        let parent = state.hooks(.whole).parent
        return try parent.namesIfPresent().map { HookQueue(folder: parent.appending($0), settings: HookSettings()) }
    }

    static func counts(in state: StateFolder) throws -> (pending: Int, givenUp: Int) {
        let queues = try all(in: state)
        return try (queues.flatMap { try $0.pending() }.count, queues.flatMap { try $0.givenUp() }.count)
    }

    /// Drops the calls that were given up for these inputs, since they hold their text.
    static func dropGivenUp(for inputs: Set<FilePath>, in state: StateFolder) throws {
        for call in try all(in: state).flatMap({ try $0.givenUp() }) {
            let record = try CallRecord(stored: call.path.read(), at: call.path)
            guard record?.paths.first.map(inputs.contains) == true else { continue }
            for path in [call.path, call.input] { try path.remove() }
        }
    }

    /// Gives each call that was given up one more attempt.
    func reviveGivenUp() throws {
        for call in try givenUp() { try call.path.rename(to: call.path.withoutSuffix.extended(by: ".\(Self.suffix)")) }
    }

    /// Takes over the calls of a shard that no longer exists. Other shards may be doing the same.
    func adopt(from orphan: FilePath) throws {
        let queue = HookQueue(folder: orphan, settings: settings)
        for call in try queue.pending() + queue.givenUp() {
            let own = Call(path: folder.appending(call.path.name))
            do {
                try call.input.rename(to: own.input)
            } catch let error as SystemError where error.isAbsence {
                guard try own.input.isPresent() else { continue }
            }
            try call.path.rename(to: own.path)
        }
    }

    /// Removes the halves of calls that a run died in the middle of making or ending. They hold a document's text.
    func clearRemains() throws {
        let paths = try Set(folder.names().map(folder.appending))
        let calls = paths.filter { [Self.suffix, Self.givenUpSuffix].contains($0.suffix) }.map(Call.init)
        let whole = calls.filter { paths.contains($0.input) }.flatMap { [$0.path, $0.input] }
        for path in paths.subtracting(whole).sorted(by: FilePath.inNaturalOrder) { try path.remove() }
    }

    /// Returns what went wrong, if anything did.
    package func run(_ call: Call, cancellation: Cancellation) throws -> PlatenError? {
        guard let bytes = try call.path.readIfPresent(), var entry = try CallRecord(stored: bytes, at: call.path),
            try call.input.isPresent()
        else {
            return try finish(call)
        }
        let words = entry.isFailure ? settings.failed : settings.done
        guard let program = words.first else { return try finish(call) }
        var command = Command(words, paths: entry.paths)
        command.input = call.input
        command.keepsOutput = false
        let deadline = SuspendingClock.now + .seconds(settings.seconds)
        let outcome = try command.run { cancellation.isRequested || .now > deadline }
        if outcome.succeeded { return try finish(call) }
        try cancellation.check()

        entry.attempts += 1
        let isLast = entry.attempts >= Self.attemptsAtMost
        if isLast {
            try call.path.rename(to: call.givenUpPath)
        } else {
            try call.path.writeAtomically(JSON.line(entry))
        }
        let said = outcome.errors.split(whereSeparator: \.isNewline).last.map { " (\($0))" } ?? ""
        let fate =
            outcome.wasStopped
            ? "passed the time limit of \(settings.seconds.decimal(places: 3)) s"
            : "ended with \(outcome.terminationStatus)"
        return PlatenError(
            .input, path: entry.paths.first, "the hook \(program) \(fate)\(said)",
            remedy: isLast
                ? "mend it, and run with --retry-failed, as this call has been given up"
                : "mend it, and the next run calls it again")
    }

    private func finish(_ call: Call) throws -> PlatenError? {
        for path in [call.path, call.input] { try path.remove() }
        return nil
    }
}
