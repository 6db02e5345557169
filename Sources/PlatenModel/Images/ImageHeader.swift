/// What a file says about its image, before any pixel is decoded.
package struct ImageHeader: Sendable, Equatable {
    package var size: PixelSize
    package var resolution: Resolution?
    package var orientation = Orientation.upright

    /// Throws if a side is empty, or too long for the arithmetic on it to be safe.
    package init(width: Int, height: Int) throws {
        guard width > 0, height > 0, max(width, height) <= Int32.max else {
            throw PlatenError.damaged("its size is \(width) by \(height) pixels")
        }
        size = PixelSize(width: width, height: height)
    }

    /// The size once the pixels are square. A fax's are not.
    package var squaredSize: PixelSize { resolution?.squaring(size) ?? size }

    /// Takes the orientation from an EXIF block, and the resolution unless a better one is known.
    /// Cameras and editors write many faulty blocks, and a faulty one is passed over.
    package mutating func apply(exif: ArraySlice<UInt8>) {
        let block = exif.trimmingPrefix("Exif\0\0".utf8)
        guard let tags = try? Self.numericTags(in: block) else { return }
        orientation = Orientation(tag: Int(nearest: tags[EXIF.orientation] ?? 1))
        let unitsPerInch = tags[EXIF.resolutionUnit] == EXIF.centimetres ? Resolution.centimetresPerInch : 1
        let x = tags[EXIF.xResolution] ?? 0
        let y = tags[EXIF.yResolution] ?? 0
        resolution = resolution ?? Resolution(x: x, y: y, unitsPerInch: unitsPerInch)
    }

    /// The tags of the block's first directory that are one number.
    private static func numericTags(in block: ArraySlice<UInt8>) throws -> [Int: Double] {
        var reader = ByteReader(block, littleEndian: block.first == UInt8(ascii: "I"))
        try reader.skip(4)
        try reader.seek(to: reader.integer(4))
        var tags: [Int: Double] = [:]
        for _ in 0..<(try reader.integer(2)) {
            guard var entry = try? reader.part(EXIF.entryLength) else { break }
            let tag = try entry.integer(2)
            let type = try entry.integer(2)
            try entry.skip(4)  // The number of values.
            switch type {
            case EXIF.short:
                tags[tag] = Double(try entry.integer(2))
            case EXIF.long:
                tags[tag] = Double(try entry.integer(4))
            case EXIF.rational:
                var fraction = reader
                guard (try? fraction.seek(to: entry.integer(4))) != nil, fraction.remaining >= 8 else { continue }
                tags[tag] = try Double(fraction.integer(4)) / Double(max(1, fraction.integer(4)))
            default:
                continue
            }
        }
        return tags
    }
}

/// The numbers that EXIF takes from TIFF.
private enum EXIF {
    static let entryLength = 12

    static let orientation = 274
    static let xResolution = 282
    static let yResolution = 283
    static let resolutionUnit = 296
    static let centimetres = 3.0

    static let short = 3
    static let long = 4
    static let rational = 5
}
