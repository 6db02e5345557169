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
    private let broadcaster = Broadcaster()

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
        return ProgressSession(state, clock: clock, relay: broadcaster)
    }

    /// The states that all sessions send from now on, until `finish()`.
    public func states() -> some AsyncSequence<ProgressState, Never> & Sendable {
        broadcaster.subscribe()
    }

    /// Ends every sequence that `states()` has returned.
    public func finish() {
        broadcaster.finish()
    }
}
