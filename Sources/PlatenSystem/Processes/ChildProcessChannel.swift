/// A long-lived child that answers each line on its standard input with one on its standard output.
package struct ChildProcessChannel {
    package let process: ChildProcess
    private let requests: File
    private var replies: LineReader

    package init(_ command: [[UInt8]], variables: [String: String]) throws {
        let input = try File.pipe()
        let output = try File.pipe()
        process = try ChildProcess(
            command, streams: [input.reading, output.writing, nil], variables: variables, leadsGroup: true)
        requests = input.writing
        replies = LineReader(output.reading)
    }

    /// Sends a line and returns the answer, or nil if the child has gone.
    ///
    /// - Parameter supervise: Called every `interval` until the answer comes, and may throw.
    package mutating func ask(_ line: [UInt8], every interval: Duration, supervise: () throws -> Void) throws
        -> [UInt8]?
    {
        guard (try? requests.write(line)) != nil else { return nil }
        return try replies.next { file in
            repeat { try supervise() } while try !file.waitUntilReadable(for: interval)
        }
    }
}
