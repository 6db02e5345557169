import Platen
import PlatenIngest
import PlatenModel

@Sendable func runBatch(_ invocation: Invocation) async throws -> ExitStatus {
    let batch = try invocation.batch()
    return await follow(invocation, batch, batch.run)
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
    return await follow(invocation, batch) { [options] in try await batch.scan(options, progress: $0, report: $1) }
}

/// Shows the work's progress and events, and lets a signal interrupt it.
private func follow(
    _ invocation: Invocation, _ batch: Batch,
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
            let duration = ContinuousClock.now - start
            let isDetailed = invocation.has(.verbose) || console.isInteractive
            let isWanted = summary.isWorthTelling || isDetailed
            guard isWanted || !batch.redo.isEmpty, !invocation.has(.quiet) else { return (ExitStatus(summary), nil) }
            let sentence = await SummarySentence(summary, of: batch, after: duration, isDetailed: isDetailed)
            return (ExitStatus(summary), isWanted || sentence.hasUnmetRequest ? sentence.text : nil)
        }
    }
}
