import PlatenModel

/// The container of a `.traineddata` file: a table of offsets, and the parts that it points to.
struct ModelFile {
    enum Part: Int {
        case network = 17
        case words = 19
        case characters = 21
        case recoder = 22
    }

    private let bytes: [UInt8]
    private let offsets: [Int]

    /// Tesseract has 24 kinds of parts. A count beyond this is damage.
    private static let mostParts = 1000
    /// The offset of a part that the file does not have.
    private static let absent = -1

    init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...], littleEndian: true)
        let count = try reader.count(in: 1...Self.mostParts, of: "parts")
        self.bytes = bytes
        offsets = try (0..<count).map { _ in Int(Int64(bitPattern: try reader.uint64())) }
        let present = offsets.filter { $0 != Self.absent }
        try ModelError.require(
            present == present.sorted() && present.allSatisfy { (reader.position...bytes.count).contains($0) },
            "its table of contents points outside the file")
    }

    /// A reader of a part, or nil if the file does not have it.
    subscript(part: Part) -> ByteReader? {
        guard part.rawValue < offsets.count, case let start = offsets[part.rawValue], start >= 0 else { return nil }
        let end = offsets[(part.rawValue + 1)...].first { $0 >= 0 } ?? bytes.count
        return start < end ? ByteReader(bytes[start..<end], littleEndian: true) : nil
    }
}
