import PlatenModel

/// What a GIF's blocks say that Leptonica passes over.
struct GIFFile {
    let header: ImageHeader
    private(set) var transparentIndex: Int?

    private static let extensionIntroducer = 0x21
    private static let imageSeparator = 0x2C
    /// The label of the extension that names the transparent colour.
    private static let graphicControlLabel = 0xF9

    /// Reads up to the first image's size, or all blocks if `isWhole`.
    init(_ bytes: [UInt8], isWhole: Bool) throws {
        var reader = ByteReader(bytes[...], littleEndian: true)
        try reader.skip(10)  // The signature and the screen's size.
        let flags = try reader.integer(1)
        try reader.skip(2 + Self.paletteLength(flags))
        var header: ImageHeader?
        while header == nil || (isWhole && reader.remaining > 0) {
            let introducer = try reader.integer(1)
            if introducer == Self.extensionIntroducer {
                let isControl = try reader.integer(1) == Self.graphicControlLabel
                let content = try Self.skipSubBlocks(&reader)
                if isControl, header == nil, content.count == 4, content[0] & 1 == 1 {
                    transparentIndex = Int(content[3])
                }
            } else if introducer == Self.imageSeparator {
                guard header == nil else { throw PlatenError.unsupported("an animation") }
                try reader.skip(4)  // The image's place on the screen.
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

    /// The bytes of a palette. The highest flag says that there is one, and the lowest three give its size.
    private static func paletteLength(_ flags: Int) -> Int {
        guard flags & 0x80 != 0 else { return 0 }
        let bits = (flags & 7) + 1
        return 3 << bits
    }

    /// Skips a chain of sub-blocks, and returns the first of them.
    @discardableResult
    private static func skipSubBlocks(_ reader: inout ByteReader) throws -> [UInt8] {
        let first = try reader.take(reader.integer(1))
        var last = first
        while !last.isEmpty { last = try reader.take(reader.integer(1)) }
        return Array(first)
    }
}
