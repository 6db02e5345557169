package import PlatenInterop

/// A font dictionary of a PDF.
package struct PDFFont {
    let object: PDFObject

    /// Fonts with these in their names give bullets and signs, and no words.
    private static let fontsOfSigns = ["Symbol", "dings", "Dingbats"]
    /// A font that names any of these glyphs follows Adobe's list of names, from which characters can be told.
    private static let usualGlyphNames: Set = ["/space", "/e", "/a", "/o", "/zero", "/one", "/period"]
    /// The flag in a font descriptor for a font with characters outside the standard Latin set.
    private static let symbolicFlag = 4

    /// Bold faces have one of these in their names. The last two are TeX's.
    private static let boldNames = ["bold", "black", "heavy", "demi", "-medi", "cmbx", "sfbx"]

    package init(object: PDFObject) {
        self.object = object
    }

    package var isSymbolic: Bool { (object["/FontDescriptor"]["/Flags"].integer ?? 0) & Self.symbolicFlag != 0 }

    var isBold: Bool {
        let name = (object["/BaseFont"].name ?? object["/FontDescriptor"]["/FontName"].name ?? "").lowercased()
        return Self.boldNames.contains { name.contains($0) }
    }

    /// Whether nothing says which characters its glyphs stand for, so that programs can only guess when text is copied.
    var isUnmapped: Bool {
        let name = object["/BaseFont"].name ?? ""
        guard !object["/ToUnicode"].isStream, !Self.fontsOfSigns.contains(where: { name.contains($0) }) else {
            return false
        }
        let encoding = object["/Encoding"]
        switch object["/Subtype"].name {
        case "/Type0":
            let ordering = object["/DescendantFonts"].oneOrMore.first?["/CIDSystemInfo"]["/Ordering"].text
            return ["Identity", "UCS", nil].contains(ordering)
        case "/Type3":
            return Self.usualGlyphNames.isDisjoint(with: encoding["/Differences"].items.compactMap(\.name))
        case "/TrueType":
            return encoding.isNull && isSymbolic
        default:
            return false
        }
    }
}
