import Glibc
import PlatenModel
import PlatenSystem
import Synchronization
import Testing

@testable import Platen
@testable import TestSupport

/// The scheduler runs in this process, where the thread sanitizer can see it. The workers are the real program.
@Suite struct SchedulerTests {
    private let desk = Desk()

    private var batch: Batch {
        var batch = Batch(inputs: [desk["in"]], output: .folder(desk["out"]))
        batch.workers = .processes(of: Desk.binary)
        batch.jobs = 4
        batch.settle = .zero
        return batch
    }

    @Test func manyDocumentsShareThePoolAndEachIsCountedOnce() async throws {
        for number in 0..<16 {
            try desk.scan("in/\(number % 3)/\(number).tif", (0...number % 3).map { $0 + number % 5 })
        }
        try desk.write("in/empty.tif", "")
        var batch = batch
        try batch.pipeline.set("hooks.done", to: "[\"true\"]")
        let progress = ProgressCenter()
        let finished = Mutex<[FilePath]>([])
        let states = progress.states()
        async let fractions = states.reduce(into: [Double]()) { if $1.document == nil { $0.append($1.fraction) } }
        let summary = try await batch.run(progress: progress) { event in
            if case .finished(let report) = event { finished.withLock { $0.append(report.source) } }
        }
        progress.finish()

        #expect((summary.done, summary.pages, summary.failed) == (16, 31, 1))
        #expect(finished.withLock { Set($0).count == 16 && $0.count == 16 })
        #expect(await fractions == fractions.sorted())
        #expect(try await batch.run().skipped == 16)
    }

    @Test func aCancelledBatchThrowsAndTheSameBatchFinishesIt() async throws {
        try desk.scan("in/long.tif", (0..<40).map { $0 % 6 })
        let progress = ProgressCenter()
        let states = progress.states()
        let run = Task { [batch] in try await batch.run(progress: progress) }
        _ = await states.first { $0.pagesDone > 0 }
        run.cancel()
        await #expect(throws: CancellationError.self) { try await run.value }
        #expect(try await batch.run().pages == 40)
    }

    @Test func aWatcherTakesFilesAsTheyComeUntilItIsCancelled() async throws {
        try desk.scan("in/backlog.tif", 0..<12)
        let (sources, feed) = AsyncStream<FilePath>.makeStream()
        let watcher = Task { [batch] in
            defer { feed.finish() }
            try await Watcher(batch).run { if case .finished(let report) = $0 { feed.yield(report.source.name) } }
        }
        for number in 0..<6 {
            try desk.scan("new.tif", [number])
            try desk["new.tif"].rename(to: desk["in/\(number).tif"])
        }
        #expect(await sources.prefix(7).reduce(into: Set()) { $0.insert($1) }.count == 7)
        watcher.cancel()
        await #expect(throws: CancellationError.self) { try await watcher.value }
    }

    @Test func aSemaphoreNeverLetsMoreThroughThanItHasPermits() async throws {
        let semaphore = AsyncSemaphore(permits: 3)
        let inside = Mutex((now: 0, most: 0))
        try await withThrowingDiscardingTaskGroup { group in
            for number in 0..<300 {
                group.addTask { @Sendable in
                    try await semaphore.wait(isUrgent: number % 7 == 0)
                    inside.withLock { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
                    await Task.yield()
                    inside.withLock { $0.now -= 1 }
                    semaphore.signal()
                }
            }
        }
        #expect(inside.withLock { $0.now == 0 && (1...3).contains($0.most) })
    }
}
