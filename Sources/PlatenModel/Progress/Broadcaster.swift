import Synchronization

/// The readers of a sequence of states.
package final class Broadcaster: Sendable {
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

    package func dismiss() {
        readers.withLock { readers in
            for reader in readers ?? [] { reader.finish() }
            readers = nil
        }
    }
}
