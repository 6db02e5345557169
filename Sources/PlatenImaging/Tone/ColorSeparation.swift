package import PlatenModel

/// A colour scan told apart into what is black and what is coloured, so that neither hides the other.
package struct ColorSeparation {
    private let image: Raster
    /// Where there is colour, in the scan's pixels.
    package let areas: [Box]

    /// In pixels. Colour is looked for at this pitch, which is finer than the strokes of a stamp.
    private static let samplePitch = 4
    /// A pixel has colour if its channels lie this much farther apart than the paper's. Fringes of black print, and
    /// the noise of JPEG, stay below it.
    private static let leastChroma = 45
    /// In samples. Colour that is no farther apart, about a letter, is one area.
    private static let widestGap = 6
    /// In samples. A lower or narrower area is a line or a speck, and hides no word.
    private static let leastSide = 4
    /// Chroma is amplified this much, so that the usual inks come out black.
    private static let chromaGain: UInt16 = 2

    private let paperChroma: Int

    /// Nil if the image has no colour but its paper's.
    package init?(_ image: Raster) {
        guard image.layout == .color else { return nil }
        let pitch = Self.samplePitch
        let grid = PixelSize(width: image.width / pitch, height: image.height / pitch)
        guard grid.area > 0 else { return nil }
        var samples = [UInt8](repeating: 0, count: grid.area)
        image.withColors { colors in
            for row in 0..<grid.height {
                for column in 0..<grid.width {
                    samples[row * grid.width + column] = colors[(row * image.width + column) * pitch].chroma
                }
            }
        }
        paperChroma = Histogram(Raster(size: grid, bytes: samples)).median
        let threshold = paperChroma + Self.leastChroma
        areas = ConnectedComponents(grid: grid, bridging: Self.widestGap) { Int(samples[$0]) > threshold }.boxes
            .filter { $0.size.shorterSide >= Self.leastSide }.map { $0.magnified(pitch) }
        self.image = image
        if areas.isEmpty { return nil }
    }

    /// The page without its colours. Each pixel is as light as its lightest channel, and lighter by as much as its
    /// colour takes from that channel, so that a dark ink leaves no gray behind.
    package var black: Raster {
        let gain = UInt16(shadeForChroma * 256)
        let paper = UInt8(paperChroma)
        return levels { color in
            let lift = (UInt16(max(color.chroma, paper) &- paper) &* gain) >> 8
            return UInt8(truncatingIfNeeded: min(255, UInt16(color.lightest) &+ lift))
        }
    }

    /// The levels that the coloured ink takes from the paper's lightest channel, for each level of its chroma.
    private var shadeForChroma: Double {
        let pixels = image.withColors { colors in
            stride(from: 0, to: colors.count, by: Self.samplePitch * Self.samplePitch + 1).map { colors[$0] }
        }
        let paper = Histogram(pixels.map(\.lightest), every: 1).median
        let shades = pixels.compactMap { pixel -> Double? in
            let chroma = Int(pixel.chroma) - paperChroma
            return chroma > Self.leastChroma ? Double(paper - Int(pixel.lightest)) / Double(chroma) : nil
        }
        return (shades.quantile(0.5) ?? 0).clamped(to: 0...1)
    }

    /// Its colours alone, dark on white.
    package var colored: Raster {
        let paper = UInt8(paperChroma)
        return levels { color in
            let darkness = UInt16(max(color.chroma, paper) &- paper) &* Self.chromaGain
            return ~UInt8(truncatingIfNeeded: min(255, darkness))
        }
    }

    @inline(__always)
    private func levels(_ level: (PackedColor) -> UInt8) -> Raster {
        let bytes = image.withColors { colors in
            [UInt8](unsafeUninitializedCapacity: colors.count) { buffer, count in
                let levels = buffer
                for index in colors.indices { levels[index] = level(colors[index]) }
                count = colors.count
            }
        }
        return Raster(size: image.size, bytes: bytes)
    }
}
