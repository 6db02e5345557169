import PlatenModel

/// The chunks of a WebP file.
struct WebPFile {
    let header: ImageHeader
    private(set) var isLossy = false

    /// A side takes 14 bits, in both codings.
    private static let sideBits = 14
    private static let sideMask = (1 << sideBits) - 1

    /// `bytes` may be only the start of the file.
    init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...], littleEndian: true)
        try reader.skip(12)  // The RIFF header.
        var header: ImageHeader?
        while reader.remaining >= 8 {
            let name = try reader.tag()
            let length = try reader.integer(4)
            var chunk = try reader.part(min(length + length % 2, reader.remaining))
            switch name {
            case "VP8 ":
                try chunk.skip(6)  // The frame's tag and its start code.
                header = try ImageHeader(
                    width: chunk.integer(2) & Self.sideMask, height: chunk.integer(2) & Self.sideMask)
                isLossy = true
            case "VP8L":
                let packed = try chunk.integer(5) >> 8
                let width = (packed & Self.sideMask) + 1
                let height = (packed >> Self.sideBits & Self.sideMask) + 1
                header = try ImageHeader(width: width, height: height)
            case "EXIF": header?.apply(exif: chunk.bytes)
            case "ANIM": throw PlatenError.unsupported("an animation")
            default: continue
            }
        }
        guard let header else { throw PlatenError.damaged("it holds no image") }
        self.header = header
    }
}
