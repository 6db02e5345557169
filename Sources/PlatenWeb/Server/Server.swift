package import Platen
import PlatenInterop
package import PlatenModel
import PlatenStore
package import PlatenSystem

/// The web page and the API for a watcher's inbox and output folder.
package struct Server: Sendable {
    package struct Options: Sendable {
        package var address: SocketAddress
        /// Holds what a client must show.
        package var tokenFile: FilePath?
        /// The names that a proxy or the office knows the server by.
        package var hosts: [SocketAddress]

        package init(address: SocketAddress, tokenFile: FilePath?, hosts: [SocketAddress]) {
            self.address = address
            self.tokenFile = tokenFile
            self.hosts = hosts
        }
    }

    private let listener: Listener
    private let context: ServerContext
    private let access: AccessControl

    /// A worker that draws pages starts again in a moment.
    private static let workerIdleTimeout = Duration.seconds(10)

    /// Claims the address, so that a mistake shows before any work begins.
    ///
    /// - Parameters:
    ///   - watcher: Gives the watcher as it is configured now.
    ///   - defaults: With the owner's profile.
    ///   - report: Told of the machine's faults, and of what concerns the whole folder.
    package init(
        _ options: Options, watcher: @escaping @Sendable () -> Watcher, defaults: Pipeline,
        report: @escaping @Sendable (Event) -> Void
    ) throws {
        access = try AccessControl(options)
        context = try ServerContext(watcher: watcher, defaults: defaults, report: report)
        listener = try Listener(binding: options.address)
    }

    package var url: String { "http://\(listener.address)/" }

    /// Serves until the task is cancelled. The watcher must have the output folder by now.
    package func run(
        following states: some AsyncSequence<ProgressState, Never> & Sendable, started: @escaping @Sendable () -> Void
    ) async throws {
        defer { context.renderer.finish() }
        // An inbox that is not mounted yet is the watcher's to report.
        try? await blocking { _ in try Inbox(of: context.watcher()).sweep() }
        try await withThrowingDiscardingTaskGroup { group in
            group.addTask {
                try await HTTPServer(Router(access: access, context: context)).run(on: listener, started: started)
            }
            group.addTask { for await state in states { context.progress.post(state) } }
            group.addTask {
                while true {
                    try await Task.sleep(for: Self.workerIdleTimeout)
                    context.renderer.finish(idleFor: Self.workerIdleTimeout)
                    Host.trimMemory()
                }
            }
        }
    }
}
