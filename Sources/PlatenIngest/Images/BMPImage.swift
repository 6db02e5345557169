import PlatenModel

/// Windows bitmaps. Leptonica reads neither the run-length ones nor the bit fields that editors write.
struct BMPImage {
    private(set) var header: ImageHeader
    private let bits: Int
    private let isTopDown: Bool
    private var isRunLength = false
    /// The bits of a pixel that hold its red, green, blue and opacity.
    private var masks: [Int]
    private var palette: [UInt8] = []
    private let pixels: ArraySlice<UInt8>

    private static let fileHeaderBytes = 14
    /// The size of `BITMAPCOREHEADER`, which OS/2 wrote.
    private static let coreHeaderBytes = 12
    /// The size of the first header that has a mask for opacity.
    private static let alphaHeaderBytes = 56

    private enum Compression {
        static let none = 0
        static let runLength8 = 1
        static let runLength4 = 2
        static let bitFields = 3
    }

    /// What follows a count of zero in run-length data. A larger value is the number of literal pixels.
    private enum Escape {
        static let endOfRow = 0
        static let endOfImage = 1
        static let jump = 2
    }

    /// `bytes` may be only the start of the file.
    init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...], littleEndian: true)
        try reader.skip(10)  // The signature, the file's size and two reserved fields.
        let pixelOffset = try reader.integer(4)
        let headerSize = try reader.integer(4)
        let isCore = headerSize == Self.coreHeaderBytes
        let width = try reader.integer(isCore ? 2 : 4)
        let height = Int(Int32(truncatingIfNeeded: try reader.integer(isCore ? 2 : 4)))
        header = try ImageHeader(width: width, height: abs(height))
        isTopDown = height < 0
        pixels = bytes.dropFirst(pixelOffset)
        try reader.skip(2)  // The number of planes.
        bits = try reader.integer(2)
        guard [1, 2, 4, 8, 16, 24, 32].contains(bits) else { throw PlatenError.unsupported("a BMP of \(bits) bits") }
        masks = bits == 16 ? [0x7C00, 0x3E0, 0x1F, 0] : [0xFF_0000, 0xFF00, 0xFF, 0]
        if !isCore { try readDetails(&reader, headerSize: headerSize) }
        try reader.seek(to: Self.fileHeaderBytes + headerSize)
        while bits <= 8, palette.count < 3 << bits, reader.position < pixelOffset {
            palette += try reader.take(isCore ? 3 : 4).prefix(3).reversed()
        }
    }

    private mutating func readDetails(_ reader: inout ByteReader, headerSize: Int) throws {
        let compression = try reader.integer(4)
        try reader.skip(4)  // The size of the pixels.
        let x = try reader.integer(4)
        let y = try reader.integer(4)
        header.resolution = Resolution(x: Double(x), y: Double(y), unitsPerInch: Resolution.metresPerInch)
        try reader.skip(8)  // The numbers of colours that are used and that matter.
        switch (compression, bits) {
        case (Compression.none, _): break
        case (Compression.runLength8, 8), (Compression.runLength4, 4): isRunLength = true
        case (Compression.bitFields, 16), (Compression.bitFields, 32):
            masks = try (0..<3).map { _ in try reader.integer(4) }
            masks.append(headerSize >= Self.alphaHeaderBytes ? try reader.integer(4) : 0)
        default: throw PlatenError.unsupported("a BMP with compression \(compression)")
        }
    }

    func decode() throws -> Raster {
        let size = header.size
        if isRunLength {
            return try PackedSamples(size: size, bits: 8, colors: .indexed(palette)).unpack(expandRuns()[...])
        }
        let rowBytes = (size.width * bits + 7) / 8
        let stride = (size.width * bits + 31) / 32 * 4
        guard pixels.count / stride >= size.height else { throw PlatenError.damaged("its pixels end early") }
        let rows = (0..<size.height).map { pixels.dropFirst(stored(row: $0) * stride).prefix(rowBytes) }
        if bits <= 8 {
            return try PackedSamples(size: size, bits: bits, colors: .indexed(palette)).unpack(
                Array(rows.joined())[...])
        }
        var raster = Raster(size: size, layout: .color, bytes: applyMasks(to: rows))
        // Many programs declare opacity and leave it zero throughout.
        if Swift.stride(from: 3, to: raster.bytes.count, by: 4).contains(where: { raster.bytes[$0] != 0 }) {
            raster.flattenAlpha()
        }
        return raster
    }

    private func stored(row: Int) -> Int { isTopDown ? row : header.size.height - 1 - row }

    private func applyMasks(to rows: [ArraySlice<UInt8>]) -> [UInt8] {
        let fields = masks.map { (shift: min(32, $0.trailingZeroBitCount), top: $0 >> $0.trailingZeroBitCount) }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(header.size.area * 4)
        for row in rows {
            for start in stride(from: row.startIndex, to: row.endIndex, by: bits / 8) {
                var pixel = 0
                for offset in 0..<bits / 8 { pixel |= Int(row[start + offset]) << (8 * offset) }
                for field in fields {
                    bytes.append(field.top == 0 ? 0 : UInt8((pixel >> field.shift & field.top) * 255 / field.top))
                }
            }
        }
        return bytes
    }

    /// One palette index for each pixel.
    private func expandRuns() throws -> [UInt8] {
        let size = header.size
        var indices = [UInt8](repeating: 0, count: size.area)
        var reader = ByteReader(pixels)
        var x = 0
        var y = 0
        /// Sets the next pixel, which is the `nth` of its run. At four bits, a byte holds two pixels.
        func put(_ byte: UInt8, nth: Int) {
            if x < size.width {
                let nibble = nth % 2 == 0 ? byte >> 4 : byte & 15
                indices[stored(row: y) * size.width + x] = bits == 8 ? byte : nibble
            }
            x += 1
        }
        while y < size.height {
            switch try (reader.integer(1), reader.integer(1)) {
            case (0, Escape.endOfRow):
                x = 0
                y += 1
            case (0, Escape.endOfImage):
                return indices
            case (0, Escape.jump):
                x += try reader.integer(1)
                y += try reader.integer(1)
            case (0, let count):
                let run = try reader.take((count * bits + 15) / 16 * 2)
                for nth in 0..<count { put(run[run.startIndex + nth * bits / 8], nth: nth) }
            case (let count, let value):
                for nth in 0..<count { put(UInt8(value), nth: nth) }
            }
        }
        return indices
    }
}
