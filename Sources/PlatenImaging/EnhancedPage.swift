package import PlatenModel

/// A page made ready for reading: the output of the enhance stage.
package struct EnhancedPage: Sendable {
    /// Gray, upright, straight, on even paper, and with letters of a size that reads well.
    package var image: Raster
    package let framing: Framing
    package let correction: Correction
    /// The marks that could be letters, in the image's pixels.
    package let glyphs: Glyphs
    package let ink: PageInk

    /// Tesseract's coordinates are 16 bits wide.
    package static let longestSide = 32000.0

    package init(image: Raster, framing: Framing? = nil, correction: Correction, glyphs: Glyphs) {
        self.image = image
        self.framing = framing ?? Framing(whole: image.size)
        self.correction = correction
        self.glyphs = glyphs
        ink = PageInk(image, letterHeight: glyphs.letterHeight)
    }

    /// The image's pixels for each of the page's.
    package var scale: Double { Double(image.size.longerSide) / Double(correction.size.longerSide) }
}
