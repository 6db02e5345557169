import Synchronization

/// Sends each state to all who have subscribed.
package final class Broadcaster: Sendable {
    /// Nil once the sequence has ended.
    private let subscribers = Mutex<[AsyncStream<ProgressState>.Continuation]?>([])

    func subscribe(startingWith first: ProgressState? = nil) -> AsyncStream<ProgressState> {
        let (stream, subscriber) = AsyncStream<ProgressState>.makeStream()
        if let first { subscriber.yield(first) }
        subscribers.withLock { subscribers in
            subscribers?.append(subscriber)
            if subscribers == nil { subscriber.finish() }
        }
        return stream
    }

    func send(_ state: ProgressState) {
        subscribers.withLock { subscribers in
            subscribers = subscribers?.filter { if case .terminated = $0.yield(state) { false } else { true } }
        }
    }

    package func finish() {
        subscribers.withLock { subscribers in
            for subscriber in subscribers ?? [] { subscriber.finish() }
            subscribers = nil
        }
    }
}
