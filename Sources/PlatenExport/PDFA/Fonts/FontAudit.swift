import PlatenInterop

/// What a code in a string of text stands for.
struct GlyphReference {
    /// Whether it is the glyph for a missing one, which not even invisible text may use.
    var isUndefined = false
    /// The advance that the PDF gives it.
    var statedWidth: Double?
    /// The advance that the font gives it, or nil where the font cannot draw it.
    var width: Double?
}

/// One of PDF's kinds of font.
protocol GlyphSource {
    var bytesPerCode: Int { get }
    var isEmbedded: Bool { get }
    func glyph(for code: Int) throws -> GlyphReference
}

/// Sees that each glyph that is shown is in its font, and is as wide there as the PDF says.
final class FontAudit {
    private let object: PDFObject
    /// Tells it from the document's other fonts.
    let key: String
    private let source: any GlyphSource
    private var checked: Set<Use> = []

    private struct Use: Hashable {
        let code: Int
        let isInvisible: Bool
    }

    /// In thousandths of an em (ISO 19005-2, 6.2.11.5).
    private static let widthTolerance = 1.0

    init(_ font: PDFObject, findings: PDFAFindings) throws {
        object = font
        key = font.description
        source =
            switch font["/Subtype"].name {
            case "/Type0": try CompositeFont(font, findings: findings)
            case "/Type1", "/TrueType": try SimpleFont(font, findings: findings)
            case "/Type3": try Type3Font(font)
            default: throw PDFAObstacle(font: font, PDFAObstacle.uncheckedFont)
            }
        if font["/Type"].name != "/Font" { findings.mend { font.set("/Type", "/Font") } }
    }

    func show(_ text: [UInt8], isInvisible: Bool) throws {
        guard isInvisible || source.isEmbedded else { throw PDFAObstacle(font: object, "is not embedded") }
        let step = source.bytesPerCode
        guard text.count.isMultiple(of: step) else { throw PDFAObstacle.damage }
        for start in stride(from: 0, to: text.count, by: step) {
            let use = Use(code: Int(bigEndianBytes: text[start..<start + step]), isInvisible: isInvisible)
            if checked.insert(use).inserted { try examine(use) }
        }
    }

    private func examine(_ use: Use) throws {
        let glyph = try source.glyph(for: use.code)
        guard !glyph.isUndefined, glyph.width != nil || !source.isEmbedded else {
            throw PDFAObstacle(font: object, "lacks a letter that is used")
        }
        if !use.isInvisible, let width = glyph.width, let stated = glyph.statedWidth,
            abs(width - stated) > Self.widthTolerance
        {
            throw PDFAObstacle(font: object, "has other widths than the PDF says")
        }
    }
}

extension PDFAObstacle {
    static let uncheckedFont = "is of a kind that platen cannot check"

    init(font: PDFObject, _ fault: String) {
        let name = font["/BaseFont"].name?.dropFirst().filter { $0.isASCII && $0 >= " " }
        self.init("\(name.map { "the font \($0)" } ?? "a font") \(fault)")
    }
}
