package import PlatenModel

/// The chunks of a PNG that matter for placing it, and for copying its data into a PDF.
package struct PNGFile {
    package private(set) var header: ImageHeader
    package private(set) var hasTransparency: Bool
    /// Whether the end chunk was reached.
    package private(set) var isWhole = false
    private let bits: Int
    private let colorType: Int
    private let isInterlaced: Bool
    private var palette: [UInt8] = []
    private var data: [ArraySlice<UInt8>] = []

    /// The signature, and the length and name of the header chunk.
    private static let headerOffset = 16
    private static let checksumBytes = 4

    /// The flags that make up a colour type.
    private enum ColorType {
        static let palette = 1
        static let color = 2
        static let alpha = 4
    }

    /// `bytes` may be only the start of the file.
    package init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...])
        try reader.skip(Self.headerOffset)
        header = try ImageHeader(width: reader.integer(4), height: reader.integer(4))
        bits = try reader.integer(1)
        colorType = try reader.integer(1)
        try reader.skip(2)  // The methods of compression and of filtering.
        isInterlaced = try reader.integer(1) != 0
        hasTransparency = colorType & ColorType.alpha != 0
        try reader.skip(Self.checksumBytes)
        while !isWhole, let length = try? reader.integer(4), reader.remaining >= length + 8 {
            let name = try reader.tag()
            try read(name, reader.part(length))
            try reader.skip(Self.checksumBytes)
        }
    }

    private mutating func read(_ name: String, _ content: ByteReader) throws {
        var content = content
        switch name {
        case "IDAT": data.append(content.bytes)
        case "PLTE": palette = Array(content.bytes)
        case "tRNS": hasTransparency = true
        case "eXIf": header.apply(exif: content.bytes)
        case "IEND": isWhole = true
        case "fdAT": throw PlatenError.unsupported("an animation")
        case "pHYs" where content.remaining == 9:
            let x = try content.integer(4)
            let y = try content.integer(4)
            let isMetric = try content.integer(1) == 1
            header.resolution = Resolution(
                x: Double(x), y: Double(y), unitsPerInch: isMetric ? Resolution.metresPerInch : 1)
        default: break
        }
    }

    package var isGray: Bool { colorType & ColorType.color == 0 }

    /// The file's own compressed data, where PDF can hold it.
    package var picture: Picture? {
        guard !hasTransparency, !isInterlaced else { return nil }
        let isIndexed = colorType == ColorType.palette | ColorType.color
        let directColors: ColorModel = isGray ? .gray : .rgb
        let colors = isIndexed ? ColorModel.indexed(palette) : directColors
        var joined: [UInt8] = []
        joined.reserveCapacity(data.reduce(0) { $0 + $1.count })
        for chunk in data { joined += chunk }
        return Picture(Picture.Layout(size: header.size, bits: bits, colors: colors, coding: .png), data: joined)
    }
}
