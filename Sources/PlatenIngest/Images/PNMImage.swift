package import PlatenModel

/// PBM, PGM and PPM, in binary and in plain text. Leptonica takes a cut-off one for whole, so this reads them.
package struct PNMImage {
    package let header: ImageHeader
    private let kind: Int
    private let maximum: Int
    private let pixels: ByteReader

    static func begins(_ head: [UInt8]) -> Bool {
        guard head.count > 3, head[0] == UInt8(ascii: "P"), (0x31...0x36).contains(head[1]), head[2] <= 0x20 else {
            return false
        }
        return (try? PNMImage(head)) != nil
    }

    /// `bytes` may be only the start of the file.
    package init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...])
        kind = try reader.integer(2) & 15
        header = try ImageHeader(width: Self.number(&reader), height: Self.number(&reader))
        maximum = kind % 3 == 1 ? 1 : try Self.number(&reader)
        guard (1...0xFFFF).contains(maximum) else { throw PlatenError.damaged("its largest value is \(maximum)") }
        pixels = reader
    }

    package func decode() throws -> Raster {
        let (isBitmap, isPlain) = (kind % 3 == 1, kind <= 3)
        let samples = PackedSamples(
            size: header.size, bits: isPlain || maximum > 255 ? 16 : isBitmap ? 1 : 8,
            colors: kind % 3 == 0 ? .rgb : .gray, isInverted: isBitmap, maximum: maximum)
        var reader = pixels
        var data: [UInt8] = []
        while isPlain, data.count / samples.bytesPerRow < header.size.height {
            let value = try Self.number(&reader, digits: isBitmap ? 1 : 5)
            data += [UInt8(clamping: value >> 8), UInt8(value & 255)]
        }
        if isPlain { return try samples.unpack(data[...]) }
        let raster = try samples.unpack(reader.take(reader.remaining))
        if Self.begins(
            Array(pixels.bytes.dropFirst(pixels.position + samples.bytesPerRow * header.size.height).prefix(99)))
        {
            throw PlatenError.unsupported("several images in one PNM file")
        }
        return raster
    }

    /// The next decimal number, with the one byte that ends it.
    private static func number(_ reader: inout ByteReader, digits: Int = 11) throws -> Int {
        let (zero, hash, newline) = (0x30, 0x23, 0x0A)
        var byte = try reader.integer(1)
        while byte <= 0x20 || byte == hash {
            if byte == hash {
                while byte != newline { byte = try reader.integer(1) }
            }
            byte = try reader.integer(1)
        }
        guard (zero...zero + 9).contains(byte) else { throw PlatenError.damaged("a number is missing") }
        var value = byte - zero
        for _ in 1..<digits where reader.remaining > 0 {
            byte = try reader.integer(1)
            guard (zero...zero + 9).contains(byte) else { break }
            value = value * 10 + byte - zero
        }
        return value
    }
}
