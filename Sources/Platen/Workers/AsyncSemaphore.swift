import Synchronization

/// A semaphore for tasks. Urgent ones go first, and the others in the order in which they came.
final class AsyncSemaphore: Sendable {
    private struct Waiter {
        let ticket: Int
        let isUrgent: Bool
        let continuation: CheckedContinuation<Void, any Error>
    }

    private let state: Mutex<(permits: Int, waiters: [Waiter])>
    private let tickets = Atomic(0)

    init(permits: Int) {
        state = Mutex((permits, []))
    }

    /// Waits for a permit. Throws if the task is cancelled first.
    func wait(isUrgent: Bool = false) async throws {
        let ticket = tickets.add(1, ordering: .relaxed).newValue
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { (continuation: CheckedContinuation<Void, any Error>) in
                let result: Result<Void, any Error>? = state.withLock { state in
                    if Task.isCancelled { return .failure(CancellationError()) }
                    guard state.permits > 0 else {
                        state.waiters.append(Waiter(ticket: ticket, isUrgent: isUrgent, continuation: continuation))
                        return nil
                    }
                    state.permits -= 1
                    return .success(())
                }
                if let result { continuation.resume(with: result) }
            }
        } onCancel: {
            let waiter = state.withLock { state in
                state.waiters.firstIndex { $0.ticket == ticket }.map { state.waiters.remove(at: $0) }
            }
            waiter?.continuation.resume(throwing: CancellationError())
        }
    }

    /// Gives a permit.
    func signal() {
        let next = state.withLock { state -> Waiter? in
            guard state.waiters.isEmpty else {
                return state.waiters.remove(at: state.waiters.firstIndex(where: \.isUrgent) ?? 0)
            }
            state.permits += 1
            return nil
        }
        next?.continuation.resume()
    }
}
