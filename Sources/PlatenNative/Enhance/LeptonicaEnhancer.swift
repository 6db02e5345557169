package import PlatenCore

/// The enhance stage: evens out the paper, turns the page upright, straightens it and brings its letters to size.
package struct LeptonicaEnhancer: PageEnhancer {
    package init() {}

    /// Pages whose median letter has a height in this range, in pixels, are read at their own size.
    private static let legibleHeights = 14.0...48.0
    private static let bestHeight = 22.0

    /// Whatever needs more than this to be legible is more likely grain than text.
    private static let (largestEnlargement, largestEnlargedArea) = (3.0, 12e6)
    /// Tesseract's coordinates are 16 bits wide, and its memory grows with the area.
    private static let (longestSide, largestArea) = (32000.0, 60e6)

    package func prepare(_ scan: Raster, settings: Pipeline.Enhance, engine: any TextEngine) throws -> EnhancedPage {
        let ink = try InkSeparation(scan.gray)
        let correction = try Straightener(ink).correction(settings, judge: UprightJudge(engine: engine))
        // The box around a tilted word is far higher than its letters, so they are measured again when it is level.
        let glyphs =
            abs(correction.skew.degrees) > InkSeparation.slightSkew
            ? try InkSeparation(Self.image(ink.gray, correction, scale: 1)).glyphs
            : ink.glyphs.applying(correction.transform(from: scan.size))
        let scale = Self.readingScale(letterHeight: glyphs.letterHeight, size: correction.size)
        let image = try Self.image(ink.gray, correction, scale: scale)
        return EnhancedPage(image: image, correction: correction, glyphs: glyphs.applying(.scale(scale)))
    }

    package func glyphs(in scan: Raster) throws -> Glyphs { try InkSeparation(scan.gray).glyphs }

    package func flattened(_ photo: Raster, sheet: Quadrilateral) throws -> Raster { try photo.flattened(sheet) }

    package func scaled(_ image: Raster, by factor: Double) throws -> Raster {
        try image.scaled(to: image.size.scaled(by: min(factor, Self.longestSide / Double(image.size.longerSide))))
    }

    package func withoutRules(_ page: EnhancedPage) throws -> Raster {
        try RuleEraser(Pix(page.image), letterHeight: page.glyphs.letterHeight).erased().raster()
    }

    static func readingScale(letterHeight: Double?, size: PixelSize) -> Double {
        let wanted = letterHeight.map { legibleHeights.contains($0) ? 1 : bestHeight / $0 } ?? 1
        // Large letters may be a heading above small ones, so a page is never shrunk to less than a usual scan.
        let floor = min(1, (8e6 / Double(size.area)).squareRoot())
        let ceiling = (largestEnlargedArea / Double(size.area)).squareRoot().clamped(to: 1...largestEnlargement)
        return min(
            max(wanted, floor), ceiling, longestSide / Double(size.longerSide),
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
