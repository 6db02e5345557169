package import PlatenModel

/// PBM, PGM and PPM, in binary and in plain text. Leptonica takes a cut-off one for whole, so this reads them.
package struct PNMImage {
    package let header: ImageHeader
    /// The digit after the `P`: 1 to 3 for bitmap, gray and colour in plain text, and 4 to 6 for the same in binary.
    private let kind: Int
    /// The value of a white sample.
    private let maximum: Int
    private let pixels: ByteReader

    /// Enough for a header with a short comment.
    private static let headerBytes = 99
    /// More digits than any size has, and too few to overflow.
    private static let longestNumber = 11
    /// The digits of 65535.
    private static let longestSample = 5

    /// Whether these bytes start with a valid header.
    static func begins(_ head: [UInt8]) -> Bool {
        let kinds = UInt8(ascii: "1")...UInt8(ascii: "6")
        guard head.count > 3, head[0] == UInt8(ascii: "P"), kinds.contains(head[1]), head[2] <= UInt8(ascii: " ") else {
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
        let isBitmap = kind % 3 == 1
        let isPlain = kind <= 3
        let binaryBits = isBitmap ? 1 : 8
        let samples = PackedSamples(
            size: header.size, bits: isPlain || maximum > 255 ? 16 : binaryBits,
            colors: kind % 3 == 0 ? .rgb : .gray, isInverted: isBitmap, maximum: maximum)
        return try isPlain ? decodePlain(samples, digits: isBitmap ? 1 : Self.longestSample) : decodeBinary(samples)
    }

    private func decodePlain(_ samples: PackedSamples, digits: Int) throws -> Raster {
        var reader = pixels
        var data: [UInt8] = []
        while data.count / samples.bytesPerRow < header.size.height {
            let value = try Self.number(&reader, digits: digits)
            data += [UInt8(clamping: value >> 8), UInt8(value & 255)]
        }
        return try samples.unpack(data[...])
    }

    private func decodeBinary(_ samples: PackedSamples) throws -> Raster {
        var reader = pixels
        let raster = try samples.unpack(reader.take(reader.remaining))
        let rest = pixels.bytes.dropFirst(pixels.position + samples.bytesPerRow * header.size.height)
        if Self.begins(Array(rest.prefix(Self.headerBytes))) {
            throw PlatenError.unsupported("several images in one PNM file")
        }
        return raster
    }

    /// The next decimal number, with the one byte that ends it.
    private static func number(_ reader: inout ByteReader, digits: Int = longestNumber) throws -> Int {
        let zero = Int(UInt8(ascii: "0"))
        let hash = Int(UInt8(ascii: "#"))
        let newline = Int(UInt8(ascii: "\n"))
        let space = Int(UInt8(ascii: " "))
        var byte = try reader.integer(1)
        while byte <= space || byte == hash {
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
