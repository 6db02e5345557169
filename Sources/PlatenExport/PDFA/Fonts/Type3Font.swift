import PlatenInterop

/// A Type 3 font, whose glyphs are content streams (ISO 32000-1, 9.6.5).
struct Type3Font: GlyphSource {
    let bytesPerCode = 1
    let isEmbedded = true
    private let procedures: PDFObject
    private let names: [Int: String]
    private let widths: [Int: Double]

    init(_ font: PDFObject) throws {
        guard let widths = font.widthsByCode else { throw PDFAObstacle(font: font, "does not give its widths") }
        self.widths = widths
        procedures = font["/CharProcs"]
        names = font.glyphNamesByCode
    }

    func glyph(for code: Int) throws -> GlyphReference {
        guard let name = names[code], name != ".notdef", case let procedure = procedures["/" + name], procedure.isStream
        else { return GlyphReference(isUndefined: true) }
        var width: Double?
        try procedure.forEachOperation { operation, _ in
            if operation.name == "d0" || operation.name == "d1" { width = width ?? operation.numbers.first }
        }
        return GlyphReference(statedWidth: widths[code] ?? 0, width: width)
    }
}
