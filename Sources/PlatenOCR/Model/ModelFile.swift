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

    init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...], littleEndian: true)
        let count = try reader.count(in: 1...1000, of: "parts")
        self.bytes = bytes
        offsets = try (0..<count).map { _ in Int(Int64(bitPattern: try reader.bits())) }
        let present = offsets.filter { $0 != -1 }
        try ModelError.require(
            present == present.sorted() && present.allSatisfy { (reader.position...bytes.count).contains($0) },
            "its table of contents points outside the file")
    }

    subscript(part: Part) -> ByteReader? {
        guard part.rawValue < offsets.count, case let start = offsets[part.rawValue], start >= 0 else { return nil }
        let end = offsets[(part.rawValue + 1)...].first { $0 >= 0 } ?? bytes.count
        return start < end ? ByteReader(bytes[start..<end], littleEndian: true) : nil
    }
}

extension ByteReader {
    package mutating func count(in range: ClosedRange<Int>, of things: String) throws -> Int {
        let count = try integer(4)
        try ModelError.require(range.contains(count), "it claims \(count) \(things)")
        return count
    }

    mutating func bits() throws -> UInt64 { try UInt64(integer(4)) | UInt64(integer(4)) << 32 }

    package mutating func string() throws -> String { String(decoding: try take(integer(4)), as: UTF8.self) }

    mutating func weight(isDouble: Bool) throws -> Float {
        let value = try isDouble ? Float(Double(bitPattern: bits())) : Float(bitPattern: UInt32(integer(4)))
        try ModelError.require(abs(value) < 1e6, "a weight is out of range")
        return value
    }
}
