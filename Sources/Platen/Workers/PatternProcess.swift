package import PlatenExtraction
import PlatenModel
import PlatenSystem
import Synchronization

/// Runs a worker's patterns in a child process. Swift's `Regex` cannot be interrupted, so a search that backtracks
/// can only be stopped with its process. The child starts with the first search, and ends when the worker has gone.
package final class PatternProcess: PatternEngine, Sendable {
    private struct Message: Codable {
        let search: PatternSearch
        let limit: Duration
    }

    private let child = Mutex<ChildProcessChannel?>(nil)
    private let stoppedPatterns = Mutex<Set<String>>([])

    /// The argument that makes the program such a child.
    package static let argument = "--match-patterns"

    /// Nil unless this process is a worker. Workers that are threads of another program have no `platen` to start.
    static let ofWorker = Host.arguments.first == Array(Workers.argument.utf8) ? PatternProcess() : nil

    /// As with a worker, a crash gets one more try.
    private static let attempts = 2

    package func run(_ search: PatternSearch, limit: Duration) throws -> PatternResult? {
        let request = try JSON.line(Message(search: search, limit: limit))
        return try child.withLock { child in
            for _ in 0..<Self.attempts {
                var channel =
                    try child.take()
                    ?? ChildProcessChannel([Host.executable.bytes, Array(Self.argument.utf8)], variables: [:])
                // The child limits its own time, so there is nothing to supervise.
                if let reply = try channel.ask(request, every: limit, supervise: {}) {
                    child = channel
                    return try JSON.decode(PatternResult.self, from: reply)
                }
                if channel.process.wait() == .outOfProcessorTime {
                    stoppedPatterns.withLock { _ = $0.insert(search.pattern) }
                    return nil
                }
            }
            throw StageFailure("the process that matches the pattern `\(search.pattern)` crashed twice")
        }
    }

    package func hasStopped(_ pattern: String) -> Bool { stoppedPatterns.withLock { $0.contains(pattern) } }

    /// Answers searches on standard input until that is closed.
    package static func serve() throws -> Never {
        Host.setProcessName("platen")
        let engine = RegexEngine()
        var requests = LineReader(.standardInput)
        while let line = try requests.next() {
            let request = try JSON.decode(Message.self, from: line)
            let start = Host.threadTime
            var result = try Host.endingProcess(afterProcessorTime: request.limit) { try engine.run(request.search) }
            result.time = Host.threadTime - start
            try File.standardOutput.write(JSON.line(result))
        }
        Host.exit(0)
    }
}
