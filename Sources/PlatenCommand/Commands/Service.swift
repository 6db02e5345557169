import Platen
import PlatenSystem
import Synchronization

/// The watcher as it is configured now, and what systemd is told about it.
final class Service: Sendable {
    private let invocation: Invocation
    private let console: Console
    private let current: Mutex<Watcher>
    /// When systemd last heard of the service. Nil until it has been told that the service is ready.
    private let lastNotice = Mutex<ContinuousClock.Instant?>(nil)

    /// systemd advises two. More leave room for a thread that a busy machine holds up.
    private static let noticesInInterval = 4

    init(_ invocation: Invocation, console: Console) throws {
        self.invocation = invocation
        self.console = console
        var watcher = Watcher(try invocation.batch())
        watcher.poll = try invocation.seconds(.poll) ?? watcher.poll
        watcher.stall = try invocation.seconds(.stall) ?? watcher.stall
        current = Mutex(watcher)
    }

    var watcher: Watcher {
        var watcher = current.withLock { $0 }
        watcher.heartbeat = { [self] in beat() }
        return watcher
    }

    private func beat() {
        lastNotice.withLock { last in
            if let since = last {
                guard let interval = ServiceManager.watchdogInterval, .now - since >= interval / Self.noticesInInterval
                else { return }
                ServiceManager.notify("WATCHDOG=1")
            } else {
                ServiceManager.notify("READY=1")
                console.note("watching \(invocation.operands.map(\.description).joined(separator: ", "))")
            }
            last = .now
        }
    }

    /// A pipeline with a mistake in it leaves the old one in force.
    @Sendable func reload(_ interruption: Interruption) {
        ServiceManager.notify("RELOADING=1\nMONOTONIC_USEC=\(Host.microsecondsSinceBoot)")
        do {
            var watcher = current.withLock { $0 }
            watcher.batch.pipeline = try invocation.pipeline()
            watcher.batch.redo = []
            try watcher.check()
            watcher.isResumed = true
            current.withLock { $0 = watcher }
            interruption.restart()
            console.note("reloaded the pipeline")
        } catch {
            console.show(.failed(.wrapping(error)))
            console.note("keeping the old pipeline")
        }
        ServiceManager.notify("READY=1")
    }
}
