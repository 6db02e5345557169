import Synchronization

/// The progress of one document or one batch. Update it as often as you like, from any thread.
///
/// Readers get at most one state in 0.1 s, or in 0.2 s where there is more than one page, and always the latest.
/// A change under 1% waits until the phase changes or a second has passed. The last state always arrives.
public final class ProgressSession: Sendable {
    private struct Storage {
        var latest: ProgressState
        var sent: ProgressState
        /// When the held-back state is due, if there is one.
        var timer: Duration?
    }

    private let storage: Mutex<Storage>
    private let clock: ProgressClock
    private let start: Duration
    private let broadcaster = Broadcaster()
    private let relay: Broadcaster

    package init(_ state: ProgressState, clock: ProgressClock, relay: Broadcaster) {
        self.storage = Mutex(Storage(latest: state, sent: state))
        self.clock = clock
        self.start = clock.now()
        self.relay = relay
        relay.send(state)
    }

    deinit { cancel() }

    /// The latest state, whether or not it has been sent.
    public var state: ProgressState { storage.withLock { $0.latest } }

    /// The state that was sent last and all that follow. The sequence ends with the session.
    public func states() -> some AsyncSequence<ProgressState, Never> & Sendable {
        storage.withLock { broadcaster.subscribe(startingWith: $0.sent) }
    }

    /// Changes the parts of the state that are given. Without a `fraction`, it follows from the pages.
    public func update(
        phase: ProgressState.Phase? = nil, fraction: Double? = nil, step: String? = nil,
        pagesDone: Int? = nil, pagesTotal: Int? = nil
    ) {
        change { state in
            state.phase = phase ?? state.phase
            state.step = step ?? state.step
            state.pagesDone = max(state.pagesDone, pagesDone ?? 0)
            state.pagesTotal = max(state.pagesDone, pagesTotal ?? state.pagesTotal)
            let wanted = fraction ?? pagesDone.map { Double($0) / Double(max(1, state.pagesTotal)) } ?? 0
            if wanted > state.fraction { state.fraction = min(wanted, 1) }
        }
    }

    /// Ends the session as done. Later calls change nothing.
    public func complete() {
        change { state in
            state.status = .completed
            state.phase = .completing
            state.step = "done"
            state.fraction = 1
        }
    }

    /// Ends the session as failed, with the reason as its step. Later calls change nothing.
    public func fail(_ reason: String) {
        change { state in
            state.status = .failed
            state.step = reason
        }
    }

    /// Ends the session as cancelled, as does letting go of it. Later calls change nothing.
    public func cancel() {
        change { $0.status = .cancelled }
    }

    private func change(_ edit: (inout ProgressState) -> Void) {
        storage.withLock { storage in
            guard storage.latest.status == .running else { return }
            edit(&storage.latest)
            offer(&storage)
        }
    }

    /// Sends the latest state if it is due, and else sets a timer for when it will be.
    private func offer(_ storage: inout Storage) {
        storage.latest.elapsed = clock.now() - start
        let due = ProgressThrottle.dueTime(of: storage.latest, after: storage.sent)
        if due <= storage.latest.elapsed {
            storage.sent = storage.latest
            storage.timer = nil
            broadcaster.send(storage.sent)
            relay.send(storage.sent)
            if storage.sent.status != .running { broadcaster.finish() }
        } else if storage.timer.map({ due < $0 }) ?? true {
            storage.timer = due
            clock.schedule(due - storage.latest.elapsed) { [weak self] in self?.timerFired(due) }
        }
    }

    private func timerFired(_ timer: Duration) {
        storage.withLock { storage in
            guard storage.timer == timer else { return }
            storage.timer = nil
            offer(&storage)
        }
    }
}
