import CQPDF
import PlatenModel
import PlatenSystem

extension pdf_source {
    private final class Reader {
        let stream: () throws -> LibraryStream
        let start: Int

        init(start: Int, stream: @escaping () throws -> LibraryStream) {
            self.start = start
            self.stream = stream
        }

        func fill(_ buffer: UnsafeMutableRawBufferPointer, from offset: Int) -> Bool {
            do {
                let stream = try stream()
                stream.position = start + offset
                guard stream.read(into: buffer) != buffer.count else { return true }
                try stream.check()
                throw PlatenError(
                    .environment, path: stream.file.path, "it shrank while it was read", remedy: "try again")
            } catch {
                DeferredErrors.note(error)
                return false
            }
        }
    }

    /// A part of a file, for qpdf to read. The value must be handed to qpdf, which releases it.
    ///
    /// - Parameter stream: Asked for the file at each read, so that it need not stay open.
    init(_ range: Range<Int>, of stream: @escaping () throws -> LibraryStream) {
        self.init(
            context: Unmanaged.passRetained(Reader(start: range.lowerBound, stream: stream)).toOpaque(),
            size: Int64(range.count),
            read: { context, buffer, count, offset in
                let reader = context.map { Unmanaged<Reader>.fromOpaque($0).takeUnretainedValue() }
                return reader?.fill(UnsafeMutableRawBufferPointer(start: buffer, count: count), from: Int(offset))
                    == true
            },
            release: { context in
                if let context { Unmanaged<Reader>.fromOpaque(context).release() }
            })
    }
}
