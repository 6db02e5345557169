import Platen
import PlatenIngest
import PlatenModel

@Sendable func runBatch(_ invocation: Invocation) async throws -> ExitStatus {
    try await follow(invocation, invocation.batch().run)
}

@Sendable func scanSheets(_ invocation: Invocation) async throws -> ExitStatus {
    guard invocation.has(.output), !invocation.has(.list) else {
        let devices = try await listScanners()
        return try say(
            devices.isEmpty
                ? "SANE finds no scanner." : Help.table(devices.map { ($0.name.printable, $0.description.printable) }))
    }
    var options = ScannerOptions()
    options.device = invocation.text(.device)
    options.source = invocation.text(.source).flatMap(ScannerOptions.Source.init)
    options.mode = invocation.text(.mode).flatMap(ScannerOptions.Mode.init) ?? options.mode
    options.resolution = try invocation.number(.resolution, in: 50...2400) ?? options.resolution
    options.others = invocation.texts(.driverOption)
    let batch = try invocation.batch()
    return await follow(invocation) { [options] in try await batch.scan(options, progress: $0, report: $1) }
}

/// Shows the work's progress and events, and lets a signal interrupt it.
private func follow(
    _ invocation: Invocation,
    _ work: @escaping @Sendable (ProgressCenter, @escaping @Sendable (Event) -> Void) async throws -> Summary
) async -> ExitStatus {
    let console = Console(invocation, isService: false)
    let start = ContinuousClock.now
    return await console.following { progress in
        try await Interruption.catching { interruption in
            guard
                let summary = try await interruption.run({
                    try await work(progress, console.show)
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
