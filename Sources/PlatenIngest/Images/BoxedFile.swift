import PlatenModel

/// JPEG 2000 and HEIC, which are both trees of named boxes.
struct BoxedFile {
    private(set) var boxes: [(name: String, content: ByteReader)] = []
    /// Whether a box claims more bytes than there are.
    private(set) var isCutOff = false

    /// Boxes of boxes, with the bytes that stand before their children.
    private static let containers = ["jp2h": 0, "res ": 0, "meta": 4, "iprp": 0, "ipco": 0]

    init(_ bytes: [UInt8]) throws {
        try read(ByteReader(bytes[...]), depth: 0)
    }

    private mutating func read(_ reader: ByteReader, depth: Int) throws {
        var reader = reader
        while reader.remaining >= 8, depth < 4 {
            let (size, name) = try (reader.integer(4), reader.tag())
            if size == 1 { try reader.skip(1) }
            let length = size == 0 ? reader.remaining : size == 1 ? try reader.integer(7) - 16 : size - 8
            isCutOff = isCutOff || length > reader.remaining
            var content = try reader.part(min(length, reader.remaining))
            boxes.append((name, content))
            guard let preamble = Self.containers[name] else { continue }
            try content.skip(preamble)
            try read(content, depth: depth + 1)
        }
    }

    subscript(name: String) -> [ByteReader] { boxes.filter { $0.name == name }.map(\.content) }
}
