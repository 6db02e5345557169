import Platen
import PlatenCore

@Sendable func runBatch(_ invocation: Invocation) async throws -> ExitStatus {
    let batch = try invocation.batch()
    let console = Console(invocation, isService: false)
    let start = ContinuousClock.now
    return await console.following { progress in
        try await Interruption.catching { interruption in
            guard
                let summary = try await interruption.run({
                    try await batch.run(progress: progress, report: console.show)
                })
            else {
                return (interruption.status ?? .interrupted, "interrupted; the same command goes on from here")
            }
            return (
                ExitStatus(summary),
                summary.sentence(after: .now - start, isVerbose: invocation.has(.verbose) || console.isInteractive)
            )
        }
    }
}

extension Summary {
    /// Nil where there was nothing to do and nothing to know, so that cron sends no mail.
    fileprivate func sentence(after duration: Duration, isVerbose: Bool) -> String? {
        var parts: [String] = []
        if pages > 0 {
            parts.append("\(done.counting("document")) done (\(pages.counting("page")) in \(duration.brief))")
        }
        if planned > 0 { parts.append("\(planned.counting("document")) would be processed") }
        if failed > 0 { parts.append("\(failed) failed") }
        if postponed > 0 { parts.append("\(postponed) left for the next run") }
        guard !parts.isEmpty || outdated > 0 || isVerbose else { return nil }
        if parts.isEmpty { parts.append("nothing to do") }
        if waiting > 0 { parts.append("\(waiting) waiting to settle") }
        if skipped > 0 { parts.append("\(skipped) done before") }
        if outdated > 0 { parts.append("\(outdated) of them outdated (--force redoes them)") }
        return parts.joined(separator: ", ")
    }
}
