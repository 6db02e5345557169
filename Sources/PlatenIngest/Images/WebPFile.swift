import PlatenModel

/// The chunks of a WebP file.
struct WebPFile {
    let header: ImageHeader
    private(set) var isLossy = false

    /// `bytes` may be only the start of the file.
    init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...], littleEndian: true)
        try reader.skip(12)
        var header: ImageHeader?
        while reader.remaining >= 8 {
            let (name, length) = try (reader.tag(), reader.integer(4))
            var chunk = try reader.part(min(length + length % 2, reader.remaining))
            switch name {
            case "VP8 ":
                try chunk.skip(6)
                header = try ImageHeader(width: chunk.integer(2) & 0x3FFF, height: chunk.integer(2) & 0x3FFF)
                isLossy = true
            case "VP8L":
                let packed = try chunk.integer(5) >> 8
                header = try ImageHeader(width: packed & 0x3FFF + 1, height: packed >> 14 & 0x3FFF + 1)
            case "EXIF": header?.apply(exif: chunk.bytes)
            case "ANIM": throw PlatenError.unsupported("an animation")
            default: continue
            }
        }
        guard let header else { throw PlatenError.damaged("it holds no image") }
        self.header = header
    }
}
