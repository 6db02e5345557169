/// Reads a file or a pipe a line at a time.
package struct LineReader {
    private let file: File
    private var buffer: ArraySlice<UInt8> = []

    package init(_ file: File) {
        self.file = file
    }

    /// The next line without its end, or nil if no whole line is left.
    ///
    /// - Parameter beforeReading: Called before each read that could block. It may wait, or throw to give up.
    package mutating func next(beforeReading: (File) throws -> Void = { _ in }) throws -> [UInt8]? {
        var line: [UInt8] = []
        while true {
            if let end = buffer.firstIndex(of: UInt8(ascii: "\n")) {
                defer { buffer = buffer[(end + 1)...] }
                return line + buffer[..<end]
            }
            line += buffer
            try beforeReading(file)
            buffer = try file.readSome()[...]
            if buffer.isEmpty { return nil }
        }
    }
}
