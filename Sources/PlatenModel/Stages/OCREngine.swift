/// Something that finds and reads the text in an image. Write one to have platen read with an engine of your own.
///
/// ```swift
/// struct CloudEngine: OCREngine {
///     let name = "cloud"
///
///     func read(_ image: Raster, as layout: TextLayout) throws -> [Line] {
///         let box = Box(left: 0, top: 0, right: image.width, bottom: image.height)
///         return [Line(words: [Word("Hello", box: box, confidence: 0.9)])].compactMap { $0 }
///     }
/// }
/// ```
///
/// It is called several times for a page: for a few lines, to find which way is up, then for the whole page, and then
/// for what the strategy wants read again. It may block.
public protocol OCREngine {
    /// What the result file calls it. Change it when the engine reads differently, and older results are outdated.
    var name: String { get }

    /// The lines of a gray image in reading order, in its pixels.
    func read(_ image: Raster, as layout: TextLayout) throws -> [Line]
}

/// How the text in an image is taken to be arranged. An engine may treat all alike.
@nonexhaustive
public enum TextLayout: Sendable {
    /// Columns, paragraphs and pictures, to be found.
    case page
    /// Rows that run across the whole image.
    case block
    /// Bits of text anywhere.
    case scattered
    /// One line.
    case line
}
