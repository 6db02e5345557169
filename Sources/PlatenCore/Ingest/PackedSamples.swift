/// The layout of uncompressed pixels in a PDF, TIFF, PNM or BMP, and their conversion to a `Raster`.
package struct PackedSamples: Sendable {
    package let size: PixelSize
    /// 1, 2, 4, 8 or 16. Wide samples are big-endian.
    package let bits: Int
    package let colors: ColorModel
    /// Whether high values are dark; for CMYK, whether they are light.
    package var isInverted = false
    /// The value of full intensity, where it is not the largest that fits.
    package var maximum: Int?

    package init(size: PixelSize, bits: Int, colors: ColorModel, isInverted: Bool = false, maximum: Int? = nil) {
        self.size = size
        self.bits = bits
        self.colors = colors
        self.isInverted = isInverted
        self.maximum = maximum
    }

    package var bytesPerRow: Int { (size.width * colors.channels * bits + 7) / 8 }

    package func unpack(_ data: ArraySlice<UInt8>) throws -> Raster {
        guard [1, 2, 4, 8, 16].contains(bits) else { throw PlatenError.unsupported("samples of \(bits) bits") }
        guard data.count / bytesPerRow >= size.height else { throw PlatenError.damaged("its pixels end early") }
        let samples = widened(data)
        switch colors {
        case .gray:
            return Raster(size: size, bytes: samples)
        case .rgb:
            return color(samples) { samples, at in (samples[at], samples[at + 1], samples[at + 2]) }
        case .cmyk:
            return color(samples) { inks, at in
                func light(_ ink: UInt8) -> UInt8 { UInt8(Int(~ink) * Int(~inks[at + 3]) / 255) }
                return (light(inks[at]), light(inks[at + 1]), light(inks[at + 2]))
            }
        case .indexed(let palette):
            let full = palette + [UInt8](repeating: 0, count: 768)
            return color(samples) { indices, at in
                let entry = Int(indices[at]) * 3
                return (full[entry], full[entry + 1], full[entry + 2])
            }
        }
    }

    /// What each value of a sample comes to in eight bits. An index stays as it is.
    private var levels: [UInt8] {
        let top = maximum ?? (1 << bits - 1)
        return (0..<1 << bits).map { value in
            if case .indexed = colors { return UInt8(clamping: value) }
            let level = UInt8(clamping: value * 255 / top)
            return isInverted ? ~level : level
        }
    }

    /// One byte for each sample.
    private func widened(_ data: ArraySlice<UInt8>) -> [UInt8] {
        let (perRow, levels) = (size.width * colors.channels, levels)
        if bits == 8, levels.elementsEqual(0...255) { return Array(data.prefix(perRow * size.height)) }
        if bits == 1 { return widened(bits: data, perRow: perRow, to: levels) }
        let (bits, bytesPerRow, mask) = (bits, bytesPerRow, 1 << bits - 1)
        return [UInt8](unsafeUninitializedCapacity: perRow * size.height) { output, count in
            data.withUnsafeBufferPointer { input in
                for row in 0..<size.height {
                    let (from, to) = (row * bytesPerRow, row * perRow)
                    for sample in 0..<perRow {
                        let bit = sample &* bits
                        let first = Int(input[from &+ bit >> 3])
                        let value =
                            bits == 16
                            ? first << 8 | Int(input[from &+ bit >> 3 &+ 1]) : first &>> (8 &- bits &- bit & 7)
                        output[to &+ sample] = levels[value & mask]
                    }
                }
            }
            count = perRow * size.height
        }
    }

    /// Eight samples at a time, as most scans are black and white.
    private func widened(bits data: ArraySlice<UInt8>, perRow: Int, to levels: [UInt8]) -> [UInt8] {
        let eights = (0..<256).map { byte in SIMD8<UInt8>((0..<8).lazy.map { levels[byte >> (7 - $0) & 1] }) }
        return [UInt8](unsafeUninitializedCapacity: perRow * size.height + 8) { output, count in
            let output = UnsafeMutableRawBufferPointer(output)
            for row in 0..<size.height {
                for (index, byte) in data.dropFirst(row * bytesPerRow).prefix(bytesPerRow).enumerated() {
                    output.storeBytes(
                        of: eights[Int(byte)], toByteOffset: row * perRow + 8 * index, as: SIMD8<UInt8>.self)
                }
            }
            count = perRow * size.height
        }
    }

    private func color(_ samples: [UInt8], _ pixel: ([UInt8], Int) -> (UInt8, UInt8, UInt8)) -> Raster {
        var bytes = [UInt8](repeating: 255, count: size.area * 4)
        let channels = colors.channels
        bytes.withUnsafeMutableBufferPointer { output in
            for index in 0..<size.area {
                (output[index * 4], output[index * 4 + 1], output[index * 4 + 2]) = pixel(samples, index * channels)
            }
        }
        return Raster(size: size, layout: .color, bytes: bytes)
    }
}

package enum ColorModel: Hashable, Sendable, Codable {
    case gray, rgb, cmyk
    /// Red, green and blue for each index.
    case indexed([UInt8])

    package var channels: Int {
        switch self {
        case .gray, .indexed: 1
        case .rgb: 3
        case .cmyk: 4
        }
    }
}

extension Raster {
    /// Lays a colour image on white paper, taking its fourth bytes for opacity.
    package mutating func flattenAlpha(isPremultiplied: Bool = false) {
        bytes.withUnsafeMutableBufferPointer { bytes in
            for pixel in stride(from: 0, to: bytes.count, by: 4) where bytes[pixel + 3] != 255 {
                let alpha = Int(bytes[pixel + 3])
                for channel in pixel..<pixel + 3 {
                    let ink = isPremultiplied ? Int(bytes[channel]) : Int(bytes[channel]) * alpha / 255
                    bytes[channel] = UInt8(clamping: ink + 255 - alpha)
                }
                bytes[pixel + 3] = 255
            }
        }
    }

    /// The image in gray. Pixels that are gray already keep their value exactly.
    package var gray: Raster {
        guard layout == .color else { return self }
        return bytes.withUnsafeBufferPointer { input in
            let levels = [UInt8](unsafeUninitializedCapacity: size.area) { output, count in
                for index in 0..<size.area {
                    let (red, green, blue) = (input[index &* 4], input[index &* 4 &+ 1], input[index &* 4 &+ 2])
                    output[index] = UInt8(
                        truncatingIfNeeded: (77 &* Int(red) &+ 150 &* Int(green) &+ 29 &* Int(blue)) >> 8)
                }
                count = size.area
            }
            return Raster(size: size, bytes: levels)
        }
    }

    /// The image in gray if that loses nothing, or else as it is.
    package var simplified: Raster {
        guard layout == .color else { return self }
        let isGray = stride(from: 0, to: bytes.count, by: 4).allSatisfy { (pixel: Int) in
            let red = bytes[pixel]
            return red == bytes[pixel + 1] && red == bytes[pixel + 2]
        }
        return isGray ? gray : self
    }

    /// Whether every pixel is black or white.
    package var isBilevel: Bool {
        // A row is checked without a branch, so that it is checked in vectors.
        layout == .gray
            && bytes.withUnsafeBufferPointer { pixels in
                stride(from: 0, to: pixels.count, by: max(1, size.width)).allSatisfy { start in
                    (start..<start + size.width).reduce(0) { $0 | (pixels[$1] &+ 1) } <= 1
                }
            }
    }
}
