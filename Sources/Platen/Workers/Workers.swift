package import PlatenModel
import PlatenSystem

/// Where pages are read.
public struct Workers: Sendable {
    /// Nil for threads.
    package let executable: FilePath?

    /// In processes of the `platen` program, so that a page that crashes or hangs costs only that page.
    ///
    /// - Parameter executable: The program's path or its name on `PATH`. It must be of this library's version.
    public static func processes(of executable: FilePath = "platen") -> Workers { Workers(executable: executable) }

    /// On threads of this process. A crash in a C library then ends the process, the time and memory limits do not
    /// apply, and cancelling waits for the pages in work. Set `OMP_THREAD_LIMIT=1` before the process starts.
    public static let threads = Workers(executable: nil)

    /// The argument that makes the program a worker.
    package static let argument = "--worker=" + platenVersion

    /// With every core busy, Tesseract's own threads make a page three times slower.
    package static let threadLimit = (name: "OMP_THREAD_LIMIT", value: "1")

    /// Answers jobs on standard input until that is closed.
    package static func serve() throws -> Never {
        Host.setProcessName("platen")
        Host.keepFreedMemory()
        let replies = try Host.reserveStandardOutput()
        // A worker in the middle of a page would not notice that the run has been killed.
        try startThread {
            try? File.standardInput.waitForHangUp()
            Host.endProcessGroup()
        }
        let context = WorkerContext()
        var inputs = LineReader(.standardInput)
        while let line = try inputs.next() {
            try replies.write(answer(JSON.decode(JobEnvelope.self, from: line).job, in: context))
        }
        Host.exit(0)
    }

    private static func answer(_ job: some Job, in context: WorkerContext) throws -> [UInt8] {
        try JSON.line(JobOutcome(of: job, in: context))
    }
}
