import Glibc
import Synchronization

/// Whether the task that waits for some blocking work has been cancelled.
package final class Cancellation: Sendable {
    private let flag = Atomic(false)

    package init() {}

    package var isRequested: Bool { flag.load(ordering: .acquiring) }

    package func request() { flag.store(true, ordering: .releasing) }

    package func check() throws {
        if isRequested { throw CancellationError() }
    }
}
