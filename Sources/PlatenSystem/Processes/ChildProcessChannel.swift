import Glibc

/// A long-lived child that answers each line on its standard input with one on its standard output.
package struct ChildProcessChannel {
    package let process: ChildProcess
    private let requests: File
    private var replies: LineReader

    package init(_ command: [[UInt8]], variables: [String: String]) throws {
        let (input, output) = try (File.pipe(), File.pipe())
        process = try ChildProcess(
            command, streams: [input.reading, output.writing, nil], variables: variables, leadsGroup: true)
        (requests, replies) = (input.writing, LineReader(output.reading))
    }

    /// Nil if the child has gone. `supervise` is called every `interval` until the answer comes, and may throw.
    package mutating func ask(_ line: [UInt8], every interval: Duration, supervise: () throws -> Void) throws
        -> [UInt8]?
    {
        guard (try? requests.write(line)) != nil else { return nil }
        return try replies.next { file in
            repeat { try supervise() } while try !file.waitUntilReadable(for: interval)
        }
    }
}
