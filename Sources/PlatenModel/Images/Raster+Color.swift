extension Raster {
    /// Lays a colour image on white paper, taking its fourth bytes for opacity.
    package mutating func flattenAlpha(isPremultiplied: Bool = false) {
        guard hasPixel(where: { ~$0.fourth }) else { return }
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

    /// A gray image, given the colour of each pixel, by the weights of BT.601 in 256ths.
    /// One that is gray already keeps its value exactly.
    @inline(__always)
    package init(size: PixelSize, grayOf color: (Int) -> (red: UInt8, green: UInt8, blue: UInt8)) {
        let levels = [UInt8](unsafeUninitializedCapacity: size.area) { buffer, count in
            let levels = buffer
            for index in 0..<size.area {
                let (red, green, blue) = color(index)
                let sum = 77 &* UInt16(red) &+ 150 &* UInt16(green) &+ 29 &* UInt16(blue)
                levels[index] = UInt8(truncatingIfNeeded: sum >> 8)
            }
            count = size.area
        }
        self.init(size: size, bytes: levels)
    }

    package var gray: Raster {
        guard layout == .color else { return self }
        return withColors { colors in
            Raster(size: size, grayOf: { (colors[$0].red, colors[$0].green, colors[$0].blue) })
        }
    }

    /// The image in gray if that loses nothing, or else as it is.
    package var simplified: Raster {
        layout == .color && hasPixel(where: { $0.chroma }) ? self : gray
    }

    /// Whether `bits` is not zero for some pixel of a colour image. Rows are looked at whole, in vector code.
    @inline(__always)
    private func hasPixel(where bits: (PackedColor) -> UInt8) -> Bool {
        withColors { colors in
            (0..<height).contains { row in
                var found: UInt8 = 0
                for index in row * width..<(row + 1) * width { found |= bits(colors[index]) }
                return found != 0
            }
        }
    }

    /// The pixels of a colour image.
    @inline(__always)
    package func withColors<Value>(_ body: (UnsafeBufferPointer<PackedColor>) -> Value) -> Value {
        precondition(layout == .color)
        return bytes.withUnsafeBytes { $0.withMemoryRebound(to: PackedColor.self, body) }
    }

    /// Whether a colour image has 256 colours at most.
    package var fitsPalette: Bool {
        layout == .color && withColors { Self.fitsPalette($0.lazy.map { $0.bits.littleEndian << 8 }) }
    }

    /// Leptonica would copy each pixel to count all the colours.
    @inlinable package static func fitsPalette(_ pixels: some Sequence<UInt32>) -> Bool {
        var colors: Set<UInt32> = []
        var previous: UInt32?
        for pixel in pixels where pixel != previous {
            previous = pixel
            colors.insert(pixel)
            if colors.count > 256 { return false }
        }
        return true
    }

    /// Whether every pixel is black or white.
    package var isBilevel: Bool {
        guard layout == .gray else { return false }
        // Eight pixels are checked at once: each must be its own lowest bit, times 255.
        let lowestBits: UInt64 = 0x0101_0101_0101_0101
        return bytes.withUnsafeBytes { pixels in
            var offset = 0
            while offset + 8 <= pixels.count {
                let eight = pixels.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
                guard (eight & lowestBits) &* 255 == eight else { return false }
                offset += 8
            }
            return pixels[offset...].allSatisfy { $0 == 0 || $0 == 255 }
        }
    }
}
