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

package struct JPEG2000File {
    package private(set) var header: ImageHeader
    /// Whether the file is a bare code stream, with no boxes around it.
    package let isBare: Bool
    private let channels: Int
    private var isPlain = false
    private let bytes: [UInt8]

    /// `bytes` may be only the start of the file.
    package init(_ bytes: [UInt8]) throws {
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
    package var picture: Picture? {
        let layout = Picture.Layout(size: header.size, bits: 8, colors: channels == 1 ? .gray : .rgb, coding: .jpeg2000)
        return isPlain ? Picture(layout, data: bytes) : nil
    }
}

package struct HEICFile {
    /// Of the largest image, before the file's own turn is applied.
    package let header: ImageHeader
    package let hasTransparency: Bool
    package let isCutOff: Bool

    /// `bytes` may be only the start of the file.
    package init(_ bytes: [UInt8]) throws {
        let file = try BoxedFile(bytes)
        let headers = try file["ispe"].map { box in
            var box = box
            try box.skip(4)
            return try ImageHeader(width: box.integer(4), height: box.integer(4))
        }
        guard let largest = headers.max(by: { $0.size.area < $1.size.area }) else {
            throw PlatenError.damaged("it holds no image")
        }
        header = largest
        hasTransparency = file["auxC"].contains { $0.bytes.firstRange(of: "auxid:1".utf8) != nil }
        isCutOff = file.isCutOff
    }
}
