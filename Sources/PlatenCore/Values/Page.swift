/// One page of an output document, as it stands in the result file.
public struct Page: Hashable, Sendable, Codable {
    /// The page's place in the output, from 1.
    public package(set) var number: Int
    /// The width in pixels of the page as the output shows it.
    public package(set) var width: Int
    /// The height in pixels of the page as the output shows it.
    public package(set) var height: Int
    /// Pixels to the inch.
    public package(set) var dpi: Double
    /// The clockwise degrees by which the page was turned upright: 0, 90, 180 or 270.
    public package(set) var rotation = 0
    /// The clockwise degrees by which the page was straightened.
    public package(set) var skew = 0.0
    /// Whether the page has neither words nor ink.
    public package(set) var blank = false
    /// What kind of page it is.
    public package(set) var type = DocumentType.mixed
    /// How it was read.
    public package(set) var strategy = Strategy.balanced
    /// What read it: `tesseract`, `existing` for text that the PDF had already, or `none` if it failed.
    public package(set) var engine = Page.noEngine
    /// The mean confidence of its words, from 0 to 1.
    public package(set) var confidence = 0.0
    /// Its text, in reading order.
    public package(set) var lines: [Line] = []

    package static let noEngine = "none"
    package static let existingTextEngine = "existing"

    package init(number: Int, size: PixelSize, dpi: Double) {
        self.number = number
        self.width = size.width
        self.height = size.height
        self.dpi = dpi
    }

    package var size: PixelSize { PixelSize(width: width, height: height) }

    /// The page's text, with an empty line between paragraphs.
    public var text: String { Self.text(of: lines.map { ($0.text, $0.paragraph) }) }

    static func text(of lines: [(text: String, paragraph: Int)]) -> String {
        lines.indices.map {
            ($0 > 0 && lines[$0 - 1].paragraph != lines[$0].paragraph ? "\n" : "") + lines[$0].text + "\n"
        }.joined()
    }
}
