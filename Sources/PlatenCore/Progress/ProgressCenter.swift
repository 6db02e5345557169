import Synchronization

/// Makes progress sessions, and gathers their states into one sequence.
///
/// ```swift
/// let progress = ProgressCenter()
/// let states = progress.states()
/// Task { for await state in states { print(state.fraction) } }
/// ```
public final class ProgressCenter: Sendable {
    private let clock: ProgressClock
    private let sessionCount = Atomic(0)
    private let audience = Audience()

    /// Makes a center with no sessions.
    public convenience init() {
        self.init(clock: .continuous)
    }

    package init(clock: ProgressClock) {
        self.clock = clock
    }

    deinit { finish() }

    /// Begins a session for a document, or for a whole batch if `document` is nil.
    public func createSession(document: String? = nil, pagesTotal: Int = 0) -> ProgressSession {
        let number = sessionCount.add(1, ordering: .relaxed).newValue
        let state = ProgressState(session: number, document: document, pagesTotal: max(0, pagesTotal))
        return ProgressSession(state, clock: clock, relay: audience)
    }

    /// The states that all sessions send from now on, until `finish()`.
    public func states() -> some AsyncSequence<ProgressState, Never> & Sendable {
        audience.join()
    }

    /// Ends every sequence that `states()` has returned.
    public func finish() {
        audience.dismiss()
    }
}

/// The readers of a sequence of states.
final class Audience: Sendable {
    /// Nil once the sequence has ended.
    private let readers = Mutex<[AsyncStream<ProgressState>.Continuation]?>([])

    func join(startingWith first: ProgressState? = nil) -> AsyncStream<ProgressState> {
        let (stream, reader) = AsyncStream<ProgressState>.makeStream()
        if let first { reader.yield(first) }
        readers.withLock { readers in
            readers?.append(reader)
            if readers == nil { reader.finish() }
        }
        return stream
    }

    func send(_ state: ProgressState) {
        readers.withLock { readers in
            readers = readers?.filter { if case .terminated = $0.yield(state) { false } else { true } }
        }
    }

    func dismiss() {
        readers.withLock { readers in
            for reader in readers ?? [] { reader.finish() }
            readers = nil
        }
    }
}
