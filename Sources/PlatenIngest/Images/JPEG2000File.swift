import PlatenModel

struct JPEG2000File {
    private(set) var header: ImageHeader
    /// Whether the file is a bare code stream, with no boxes around it.
    let isBare: Bool
    private let channels: Int
    private var isPlain = false
    private let bytes: [UInt8]

    /// `bytes` may be only the start of the file.
    init(_ bytes: [UInt8]) throws {
        self.bytes = bytes
        isBare = bytes.first == 0xFF
        let file = isBare ? nil : try BoxedFile(bytes)
        // The decoder goes by the code stream's own size, whatever the boxes say.
        var stream = file?["jp2c"].first ?? ByteReader(isBare ? bytes[...] : [])
        try stream.skip(8)
        let (right, bottom, left, top) = try (
            stream.integer(4), stream.integer(4), stream.integer(4), stream.integer(4)
        )
        header = try ImageHeader(width: right - left, height: bottom - top)
        try stream.skip(16)
        channels = try stream.integer(2)
        guard let file else { return }
        isPlain = file["pclr"].isEmpty && [1, 3].contains(channels)
        if var box = file["resc"].first ?? file["resd"].first, box.remaining >= 10 {
            let fractions = try (0..<2).map { _ in try Double(box.integer(2)) / Double(max(1, box.integer(2))) }
            let values = try fractions.map { try $0 * (Double("1e\(Int8(truncatingIfNeeded: box.integer(1)))") ?? 0) }
            header.resolution = Resolution(x: values[1], y: values[0], unitsPerInch: Resolution.metresPerInch)
        }
    }

    /// The file's own data, where PDF can hold it.
    var picture: Picture? {
        let layout = Picture.Layout(size: header.size, bits: 8, colors: channels == 1 ? .gray : .rgb, coding: .jpeg2000)
        return isPlain ? Picture(layout, data: bytes) : nil
    }
}
