import PlatenSystem
import Synchronization

/// The one pool in which the pages of all inputs are read. Workers start when they are first needed.
final class WorkerPool: Sendable {
    /// A worker passes from thread to thread, but only one has it at a time.
    private struct IdleWorker: @unchecked Sendable {
        let worker: any Worker
        let since = ContinuousClock.now
    }

    let size: Int
    private let workers: Workers
    private let customEngine: (any OCREngine & Sendable)?
    private let freeWorkers: AsyncSemaphore
    private let idle = Mutex<[IdleWorker]>([])

    /// - Parameter customEngine: Lives in this process, so with one the workers are threads.
    init(size: Int, workers: Workers, customEngine: (any OCREngine & Sendable)? = nil) {
        self.size = size
        self.workers = customEngine == nil ? workers : .threads
        self.customEngine = customEngine
        freeWorkers = AsyncSemaphore(permits: size)
    }

    /// Nothing is held against a file after one attempt: a worker or a program that it starts may have been killed,
    /// or have met a disk's error in a library. A worker that crashes is replaced.
    func perform<Work: Job>(_ job: Work, isUrgent: Bool) async throws -> Work.Reply {
        try await freeWorkers.wait(isUrgent: isUrgent)
        defer { freeWorkers.signal() }
        return try await blocking { [self] cancellation in
            func attemptWithIdleWorker() throws -> JobOutcome<Work.Reply> {
                try attempt(job, with: idle.withLock { $0.popLast() }?.worker, cancellation)
            }
            let first: JobOutcome<Work.Reply>
            do {
                first = try attemptWithIdleWorker()
            } catch JobFailure.crashed {
                return try attempt(job, with: nil, cancellation).reply()
            }
            return try (first.blamesInput ? attemptWithIdleWorker() : first).reply()
        }
    }

    private func attempt<Work: Job>(_ job: Work, with old: (any Worker)?, _ cancellation: Cancellation) throws
        -> JobOutcome<Work.Reply>
    {
        try cancellation.check()
        let worker: any Worker =
            try old ?? workers.executable.map(ProcessWorker.init) ?? ThreadWorker(customEngine: customEngine)
        let outcome = try worker.perform(job, cancellation: cancellation)
        let returned = IdleWorker(worker: worker)
        idle.withLock { $0.append(returned) }
        return outcome
    }

    /// Ends the workers that have had nothing to do for this long. Returns whether there were any.
    @discardableResult
    func shutDown(idleFor timeout: Duration = .zero) -> Bool {
        idle.withLock { idle in
            let count = idle.count
            idle.removeAll { $0.since + timeout <= .now }
            return idle.count < count
        }
    }
}
