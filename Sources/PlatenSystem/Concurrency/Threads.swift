import Glibc

private final class ThreadBody {
    let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) {
        self.run = run
    }
}

/// Starts a thread that nobody waits for.
package func startThread(_ body: @escaping @Sendable () -> Void) throws {
    let context = Unmanaged.passRetained(ThreadBody(body))
    var thread = pthread_t()
    let failure = pthread_create(
        &thread, nil,
        { context in
            if let context { Unmanaged<ThreadBody>.fromOpaque(context).takeRetainedValue().run() }
            return nil
        }, context.toOpaque())
    guard failure == 0 else {
        context.release()
        throw SystemError(code: failure, action: "start a thread", path: nil)
    }
    pthread_detach(thread)
}

/// Runs work that waits on a disk, a pipe or a C library, on a thread of its own. Swift's cooperative pool has only
/// one thread for each core, and must never wait.
package func blocking<Value: Sendable>(_ work: @escaping @Sendable (Cancellation) throws -> Value) async throws -> Value
{
    let cancellation = Cancellation()
    return try await withTaskCancellationHandler {
        try await withCheckedThrowingContinuation { continuation in
            do {
                try startThread { continuation.resume(with: Result { try work(cancellation) }) }
            } catch {
                continuation.resume(throwing: error)
            }
        }
    } onCancel: {
        cancellation.request()
    }
}
