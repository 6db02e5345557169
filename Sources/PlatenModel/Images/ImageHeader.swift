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
        let block = exif.starts(with: "Exif\0\0".utf8) ? exif.dropFirst(6) : exif
        guard let tags = try? Self.numericTags(in: block) else { return }
        orientation = Orientation(tag: Int(nearest: tags[274] ?? 1))
        let unitsPerInch = tags[296] == 3 ? Resolution.centimetresPerInch : 1
        resolution = resolution ?? Resolution(x: tags[282] ?? 0, y: tags[283] ?? 0, unitsPerInch: unitsPerInch)
    }

    private static func numericTags(in block: ArraySlice<UInt8>) throws -> [Int: Double] {
        var reader = ByteReader(block, littleEndian: block.first == UInt8(ascii: "I"))
        try reader.skip(4)
        try reader.seek(to: reader.integer(4))
        var tags: [Int: Double] = [:]
        for _ in 0..<(try reader.integer(2)) {
            guard var entry = try? reader.part(12) else { break }
            let (tag, type, _) = try (entry.integer(2), entry.integer(2), entry.integer(4))
            switch type {
            case 3, 4:
                tags[tag] = Double(try entry.integer(type == 3 ? 2 : 4))
            case 5:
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
