import PlatenModel

/// What a GIF's blocks say that Leptonica passes over.
struct GIFFile {
    let header: ImageHeader
    private(set) var transparentIndex: Int?

    /// Reads up to the first image's size, or all blocks if `isWhole`.
    init(_ bytes: [UInt8], isWhole: Bool) throws {
        var reader = ByteReader(bytes[...], littleEndian: true)
        try reader.skip(10)
        let flags = try reader.integer(1)
        try reader.skip(2 + Self.paletteLength(flags))
        var header: ImageHeader?
        while header == nil || (isWhole && reader.remaining > 0) {
            let introducer = try reader.integer(1)
            if introducer == 0x21 {
                let isControl = try reader.integer(1) == 0xF9
                let content = try Self.skipSubBlocks(&reader)
                if isControl, header == nil, content.count == 4, content[0] & 1 == 1 {
                    transparentIndex = Int(content[3])
                }
            } else if introducer == 0x2C {
                guard header == nil else { throw PlatenError.unsupported("an animation") }
                try reader.skip(4)
                header = try ImageHeader(width: reader.integer(2), height: reader.integer(2))
                try reader.skip(Self.paletteLength(reader.integer(1)) + 1)
                if isWhole { try Self.skipSubBlocks(&reader) }
            } else {
                break
            }
        }
        guard let header else { throw PlatenError.damaged("it holds no image") }
        self.header = header
    }

    private static func paletteLength(_ flags: Int) -> Int { flags & 0x80 == 0 ? 0 : 3 << (flags & 7 + 1) }

    /// Returns the first of them.
    @discardableResult
    private static func skipSubBlocks(_ reader: inout ByteReader) throws -> [UInt8] {
        let first = try reader.take(reader.integer(1))
        var last = first
        while !last.isEmpty { last = try reader.take(reader.integer(1)) }
        return Array(first)
    }
}
