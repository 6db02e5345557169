import PlatenInterop
import PlatenPDF

/// A Type 1 or TrueType font whose codes are single bytes (ISO 32000-1, 9.6).
struct SimpleFont: GlyphSource {
    let bytesPerCode = 1
    private let program: FontProgram?
    private let isTrueType: Bool
    private let base: BaseEncoding?
    private let names: [Int: String]
    private let widths: [Int: Double]?
    private let missingWidth: Double

    /// A table for symbols has its codes in one of these ranges.
    private static let symbolRanges = [0, 0xF000, 0xF100, 0xF200]
    /// The fonts that every viewer has, which need no widths.
    private static let standardFonts = Set(
        ["/Symbol", "/ZapfDingbats", "/Times-Roman", "/Times-Bold", "/Times-Italic", "/Times-BoldItalic"]
            + ["/Helvetica", "/Courier"].flatMap { [$0, $0 + "-Bold", $0 + "-Oblique", $0 + "-BoldOblique"] })

    init(_ font: PDFObject, findings: PDFAFindings) throws {
        let encoding = font["/Encoding"]
        let baseName = encoding.name ?? encoding["/BaseEncoding"].name
        isTrueType = font["/Subtype"].name == "/TrueType"
        program = try font.auditedProgram(
            under: isTrueType ? ["/FontFile2"] : ["/FontFile", "/FontFile3"], findings: findings)
        base = baseName.flatMap(BaseEncoding.init)
        names = font.glyphNamesByCode
        widths = font.widthsByCode
        missingWidth = font["/FontDescriptor"]["/MissingWidth"].number ?? 0
        let isStandard = !isTrueType && program == nil && Self.standardFonts.contains(font["/BaseFont"].name ?? "")
        guard widths != nil || isStandard else { throw PDFAObstacle(font: font, "does not give its widths") }
        let isSymbolic = PDFFont(object: font).isSymbolic
        let isKnown =
            isTrueType
            ? hasAllowedMaps(isSymbolic: isSymbolic) && (isSymbolic ? encoding.isNull : base != nil && names.isEmpty)
            : (base != nil || baseName == nil) && program?.isCIDKeyed != true
        guard isKnown else { throw PDFAObstacle(font: font, "has an encoding that is not allowed, or not checked") }
    }

    var isEmbedded: Bool { program != nil }

    private func hasAllowedMaps(isSymbolic: Bool) -> Bool {
        guard let maps = program?.storedMaps else { return true }
        return isSymbolic
            ? maps == [.macRoman] || maps.contains(.windowsSymbol) : maps.contains { $0 != .windowsSymbol }
    }

    func glyph(for code: Int) -> GlyphReference {
        guard let program else {
            // A font's own encoding is not known without the font, but for ASCII.
            let character = (base ?? .windows).character(for: code).flatMap {
                base != nil || $0 == code && code < 0x80 ? $0 : nil
            }
            return GlyphReference(isUndefined: names[code].map { $0 == ".notdef" } ?? (character == nil))
        }
        let glyph = isTrueType ? trueTypeGlyph(for: code, in: program) : postScriptGlyph(for: code, in: program)
        return GlyphReference(
            isUndefined: glyph == 0, statedWidth: widths?[code] ?? missingWidth, width: program.width(ofGlyph: glyph))
    }

    private func trueTypeGlyph(for code: Int, in program: FontProgram) -> Int {
        let maps = program.storedMaps
        guard let base else {
            guard maps.contains(.windowsSymbol) else { return program.glyph(for: code, in: .macRoman) }
            return Self.symbolRanges.map { program.glyph(for: $0 + code, in: .windowsSymbol) }.first { $0 != 0 } ?? 0
        }
        guard let character = base.character(for: code) else { return 0 }
        if maps.contains(.unicode) { return program.glyph(for: character, in: .unicode) }
        let macCode = (0...255).first { BaseEncoding.mac.character(for: $0) == character }
        return macCode.map { program.glyph(for: $0, in: .macRoman) } ?? 0
    }

    private func postScriptGlyph(for code: Int, in program: FontProgram) -> Int {
        if let name = names[code] { return program.glyph(named: name) }
        guard let base else {
            return max(program.glyph(for: code, in: .adobeCustom), program.glyph(for: code, in: .adobeStandard))
        }
        let glyph = base.character(for: code).map { program.glyph(for: $0, in: .unicode) } ?? 0
        // Viewers go by a glyph's usual name. FreeType also finds one that is named as "uni0041" or as "A.small".
        let isUsual = program.name(ofGlyph: glyph)?.allSatisfy(\.isLetter) == true
        return isUsual ? glyph : 0
    }
}
