import Platen
import PlatenSystem

@Sendable func watchInboxes(_ invocation: Invocation) async throws -> ExitStatus {
    if invocation.has(.dryRun) { return try await runBatch(invocation) }
    let console = Console(invocation, isService: true)
    let service = try Service(invocation, console: console)
    return await console.following { progress in
        try await Interruption.catching(onHangUp: service.reload) { interruption in
            while interruption.status == nil {
                try await interruption.run { try await service.watcher.run(progress: progress, report: console.show) }
            }
            ServiceManager.notify("STOPPING=1")
            return (interruption.status ?? .success, "stopped")
        }
    }
}
