package import PlatenImaging
import PlatenInterop
package import PlatenModel

/// The enhance stage: evens out the paper, turns the page upright, straightens it and brings its letters to size.
package struct Enhancer {
    package let settings: EnhanceSettings
    private let orientation: any OrientationDetector

    package init(_ settings: EnhanceSettings, orientation: any OrientationDetector) {
        self.settings = settings
        self.orientation = orientation
    }

    /// Pages whose median letter has a height in this range, in pixels, are read at their own size.
    private static let legibleHeights = 14.0...48.0
    private static let bestHeight = 22.0

    /// Whatever needs more than this to be legible is more likely grain than text.
    private static let (largestEnlargement, largestEnlargedArea) = (3.0, 12e6)
    /// An engine's memory grows with the area.
    private static let largestArea = 60e6

    package func enhance(_ scan: Scan) throws -> EnhancedPage {
        let ink = try InkSeparation(scan.image.gray)
        let correction = try Straightener(ink).correction(
            orientation: settings.rotate && scan.isMovable ? orientation : nil,
            deskews: settings.deskew && scan.isMovable)
        // The box around a tilted word is far higher than its letters, so they are measured again when it is level.
        let glyphs =
            abs(correction.skew.degrees) > InkSeparation.slightSkew
            ? try InkSeparation(Self.image(ink.gray, correction, scale: 1)).glyphs
            : ink.glyphs.applying(correction.transform(from: scan.image.size))
        let scale = Self.readingScale(letterHeight: glyphs.letterHeight, size: correction.size)
        let image = try Self.image(ink.gray, correction, scale: scale)
        return EnhancedPage(
            image: image, scan: scan, correction: correction, glyphs: glyphs.applying(.scale(scale)))
    }

    static func readingScale(letterHeight: Double?, size: PixelSize) -> Double {
        let wanted = letterHeight.map { legibleHeights.contains($0) ? 1 : bestHeight / $0 } ?? 1
        // Large letters may be a heading above small ones, so a page is never shrunk to less than a usual scan.
        let floor = min(1, (8e6 / Double(size.area)).squareRoot())
        let ceiling = (largestEnlargedArea / Double(size.area)).squareRoot().clamped(to: 1...largestEnlargement)
        return min(
            max(wanted, floor), ceiling, EnhancedPage.longestSide / Double(size.longerSide),
            (largestArea / Double(size.area)).squareRoot())
    }

    /// Turned and enlarged in one step, since each step blurs small letters. Shrinking takes a mean over areas.
    private static func image(_ gray: Raster, _ correction: Correction, scale: Double) throws -> Raster {
        guard correction != Correction(size: gray.size) || scale != 1 else { return gray }
        let source = scale < 1 ? try gray.scaled(to: gray.size.scaled(by: scale)) : gray
        let transform = Transform.scale(1 / min(1, scale)).then(correction.transform(from: gray.size)).then(
            .scale(scale))
        return source.warped(to: correction.size.scaled(by: scale), by: transform)
    }
}
