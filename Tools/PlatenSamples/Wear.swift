import PlatenImaging
import PlatenInterop
package import PlatenModel

/// What paper, feeders and sensors do to a page.
extension Raster {
    /// The page laid on the glass crooked, and perhaps on its side. Both are clockwise.
    package func laid(quarterTurns: Int = 0, degrees: Double = 0) throws -> Raster {
        let turn = Orientation(quarterTurns: quarterTurns)
        return try corrected(Correction(turn: turn, skew: Angle(degrees: degrees), size: turn.apply(to: size)))
    }

    /// A little above the middle, as scanners have it, so that thin strokes survive.
    private static let scannerThreshold: UInt8 = 150

    /// The page as a scanner gives it in black and white.
    package var blackAndWhite: Raster {
        let threshold = Self.scannerThreshold
        return Raster(size: size, bytes: gray.bytes.map { $0 < threshold ? 0 : 255 })
    }

    /// The page out of focus: detail finer than `pixels` is lost.
    package func blurred(pixels: Double) throws -> Raster {
        try scaled(to: size.scaled(by: 1 / pixels)).scaled(to: size)
    }

    /// Gray ink on gray paper, darker towards the right by `shadow`, with noise of up to `grain` levels.
    package func aged(ink: Double = 30, paper: Double = 240, shadow: Double = 0, grain: Int = 0) -> Raster {
        var random = SeededGenerator(seed: UInt64(size.area))
        var bytes = gray.bytes
        for index in bytes.indices {
            let light = 1 - shadow * Double(index % size.width) / Double(size.width)
            let level = (ink + (paper - ink) * Double(bytes[index]) / 255) * light
            bytes[index] = UInt8(clamping: Int(level) + Int(random.next() % UInt64(2 * grain + 1)) - grain)
        }
        return Raster(size: size, bytes: bytes)
    }

    /// The page with so many black specks of dust.
    package func speckled(_ count: Int) -> Raster {
        var random = SeededGenerator(seed: UInt64(count))
        var page = gray
        for _ in 0..<count { page.bytes[Int(random.next() % UInt64(size.area))] = 0 }
        return page
    }
}
