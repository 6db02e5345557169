import PlatenInterop
package import PlatenModel
package import PlatenSystem

/// Calls of the pipeline's hooks. Each is on disk from before its document counts as done until it has succeeded,
/// so it happens at least once.
package struct HookQueue: Sendable {
    package struct Call: Sendable {
        fileprivate let path: FilePath
        fileprivate var input: FilePath { path.withoutSuffix.extended(by: ".stdin") }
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
    package let settings: HookSettings

    /// A hook that fails is called again by later runs, but not for ever.
    private static let attemptsAtMost = 5
    private static let suffix = "call"

    /// Nil if the pipeline has no such hook.
    package func enqueue(isFailure: Bool, paths: [FilePath], id: String, writeInput: (FilePath) throws -> Void) throws
        -> Call?
    {
        guard !(isFailure ? settings.failed : settings.done).isEmpty else { return nil }
        try folder.makeFolder()
        let name = SHA256.of(Array(paths.flatMap(\.bytes) + id.utf8)).prefix(32)
        let call = Call(path: folder.appending("\(name).\(Self.suffix)"))
        try writeInput(call.input)
        try call.path.writeAtomically(JSON.line(CallRecord(isFailure: isFailure, paths: paths)))
        try folder.sync()
        return call
    }

    /// The calls that earlier runs left.
    package func pending() throws -> [Call] {
        try folder.namesIfPresent().filter { $0.suffix == Self.suffix }.map {
            Call(path: folder.appending($0))
        }
    }

    package static func count(in state: StateFolder) throws -> Int {
        let parent = state.hooks(.whole).parent
        return try parent.namesIfPresent().reduce(0) { sum, name in
            try sum + parent.appending(name).namesIfPresent().count { $0.suffix == suffix }
        }
    }

    /// Takes over the calls of a shard that no longer exists. Other shards may be doing the same.
    func adopt(from orphan: FilePath) throws {
        for call in try HookQueue(folder: orphan, settings: settings).pending() {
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
        let whole = try Set(pending().flatMap { [$0.path, $0.input] })
        for path in try folder.names().map(folder.appending) where !whole.contains(path) { try path.remove() }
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
        (command.input, command.keepsOutput) = (call.input, false)
        let deadline = SuspendingClock.now + .seconds(settings.seconds)
        let outcome = try command.run { cancellation.isRequested || .now > deadline }
        if outcome.succeeded { return try finish(call) }
        try cancellation.check()

        entry.attempts += 1
        let isLast = entry.attempts >= Self.attemptsAtMost
        if isLast { _ = try finish(call) } else { try call.path.writeAtomically(JSON.line(entry)) }
        let said = outcome.errors.split(whereSeparator: \.isNewline).last.map { " (\($0))" } ?? ""
        let fate =
            outcome.wasStopped
            ? "passed the time limit of \(settings.seconds.decimal(places: 3)) s"
            : "ended with \(outcome.terminationStatus)"
        return PlatenError(
            .input, path: entry.paths.first, "the hook \(program) \(fate)\(said)",
            remedy: isLast ? "mend it; this call has been given up" : "mend it, and the next run calls it again")
    }

    private func finish(_ call: Call) throws -> PlatenError? {
        for path in [call.path, call.input] { try path.remove() }
        return nil
    }
}
