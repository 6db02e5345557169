import CLinux
import Glibc
package import PlatenModel

/// A program that is run to its end, with its output collected.
///
/// ```swift
/// let outcome = try Command(["pdfinfo"], paths: [pdf]).run()
/// ```
package struct Command: Sendable {
    /// How a program ended, and what it wrote.
    package struct Outcome: Sendable {
        package let terminationStatus: ChildProcess.TerminationStatus
        package var output: [UInt8] = []
        /// The start of what it wrote to standard error.
        package var errors = ""
        /// Whether the program was killed because `shouldStop` asked for it.
        package var wasStopped = false

        package var succeeded: Bool { terminationStatus == .exited(0) }
    }

    private var arguments: [[UInt8]]
    /// The file that it reads as standard input.
    package var input: FilePath?
    package var keepsOutput = true
    package var addressSpaceMegabytes: Int?

    /// The start of standard error holds the cause of a failure, and a program may go on complaining without end.
    private static let errorBytesKept = 1 << 16
    /// How long to wait for output before asking `shouldStop` again.
    private static let outputPollInterval = Duration.milliseconds(100)
    /// A program that has closed its pipes is about to end, so it is asked more often.
    private static let exitPollInterval = Duration.milliseconds(2)

    package init(_ arguments: [String], paths: [FilePath] = []) {
        self.arguments = arguments.map { Array($0.utf8) } + paths.map(\.bytes)
    }

    /// - Parameter shouldStop: Asked several times a second. Where it is given, the program leads a process group,
    ///   which is killed whole.
    package func run(until shouldStop: (() -> Bool)? = nil) throws -> Outcome {
        let (process, pipes) = try start(leadsGroup: shouldStop != nil)
        if let addressSpaceMegabytes { linux_limit_address_space(process.id, UInt64(addressSpaceMegabytes) << 20) }
        var output: [UInt8] = []
        var errors: [UInt8] = []
        var open = pipes
        var wasStopped = false
        // A daemon that the program starts may hold the pipes for ever, so their end is not waited for.
        while !open.isEmpty || (shouldStop != nil && process.poll() == nil) {
            let hasEnded = process.poll() != nil
            let interval = open.isEmpty ? Self.exitPollInterval : Self.outputPollInterval
            let ready = try File.poll(open.map { ($0, POLLIN) }, for: hasEnded ? .zero : interval)
            if hasEnded, ready.isEmpty { break }
            for pipe in ready {
                let bytes = try pipe.readSome()
                if bytes.isEmpty { open.removeAll { $0 === pipe } }
                if pipe === pipes[0] {
                    errors += bytes.prefix(Self.errorBytesKept - errors.count)
                } else {
                    output += bytes
                }
            }
            if shouldStop?() == true {
                process.kill()
                wasStopped = !hasEnded
                break
            }
        }
        return Outcome(
            terminationStatus: process.wait(), output: output, errors: String(decoding: errors, as: UTF8.self),
            wasStopped: wasStopped)
    }

    /// Returns the pipe of standard error, and then that of standard output if it is kept.
    private func start(leadsGroup: Bool) throws -> (ChildProcess, [File]) {
        let errors = try File.pipe()
        let output = keepsOutput ? try File.pipe() : nil
        let streams = [try input.map(File.init(reading:)), output?.writing, errors.writing]
        let process = try ChildProcess(arguments, streams: streams, leadsGroup: leadsGroup)
        return (process, [errors.reading] + (output.map { [$0.reading] } ?? []))
    }
}
