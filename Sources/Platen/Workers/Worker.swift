import PlatenModel
import PlatenSystem

/// Does one job at a time, and blocks while it does.
protocol Worker: AnyObject {
    func perform<Work: Job>(_ job: Work, cancellation: Cancellation) throws -> JobOutcome<Work.Reply>
}

final class ThreadWorker: Worker {
    private let context: WorkerContext

    init(customEngine: (any OCREngine)?) {
        context = WorkerContext(customEngine: customEngine)
    }

    func perform<Work: Job>(_ job: Work, cancellation: Cancellation) -> JobOutcome<Work.Reply> {
        JobOutcome(of: job, in: context)
    }
}

/// A worker that throws must not be used again. Letting go of it kills its process.
final class ProcessWorker: Worker {
    private var channel: ChildProcessChannel

    /// A worker can take tens of megabytes in this time, so its limit holds closely enough.
    private static let supervisionInterval = Duration.milliseconds(10)
    /// Another version of platen refuses the argument as a misuse, and the loader ends a program that lacks a library.
    private static let statusesOfWrongProgram: [ChildProcess.TerminationStatus] = [.exited(2), .exited(127)]
    private static let stalledDisk = PlatenError(
        .environment, "a disk or a server has stopped answering", remedy: "check its mount")

    init(executable: FilePath) throws {
        let (name, value) = Workers.threadLimit
        channel = try ChildProcessChannel([executable.bytes, Array(Workers.argument.utf8)], variables: [name: value])
    }

    func perform<Work: Job>(_ job: Work, cancellation: Cancellation) throws -> JobOutcome<Work.Reply> {
        let process = channel.process
        let resourceLimits = job.resourceLimits
        // This clock stands still while the machine sleeps.
        let deadline = SuspendingClock.now + .seconds(resourceLimits.seconds)
        let answer = try channel.ask(JSON.line(job.envelope), every: Self.supervisionInterval) {
            try cancellation.check()
            if .now > deadline {
                if process.isWaitingForDisk { throw Self.stalledDisk }
                throw JobFailure.tookTooLong(seconds: resourceLimits.seconds)
            }
            if process.residentBytes > resourceLimits.megabytes << 20 {
                throw JobFailure.tookTooMuchMemory(megabytes: resourceLimits.megabytes)
            }
        }
        if let answer, let outcome = try? JSON.decode(JobOutcome<Work.Reply>.self, from: answer) { return outcome }
        process.kill()
        let status = process.wait()
        guard Self.statusesOfWrongProgram.contains(status) else { throw JobFailure.crashed(status) }
        throw PlatenError(
            .environment, "the program that serves as worker is not platen \(platenVersion), or lacks a library",
            remedy: "install it again")
    }
}
