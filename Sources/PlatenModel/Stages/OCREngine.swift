/// How the text in an image is taken to be arranged.
package enum TextLayout: Sendable {
    /// Columns, paragraphs and pictures, to be found.
    case page
    /// Rows that run across the whole image.
    case block
    /// Bits of text anywhere.
    case scattered
    case line
}

/// Something that finds and reads the text in a gray image in one call, as Tesseract does.
package protocol OCREngine {
    /// What the result file calls it.
    var name: String { get }

    /// The lines in reading order, in the image's pixels.
    func read(_ image: Raster, as layout: TextLayout) throws -> [Line]
}
