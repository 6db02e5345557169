extension String {
    /// Characters that are only a shape of other letters, and that nobody types.
    private static let presentationForms: [ClosedRange<UInt32>] = [
        0x2F00...0x2FDF,  // radicals, which fonts draw with the glyphs of Chinese characters
        0xFB00...0xFDFF,  // ligatures, and the shapes of Hebrew and Arabic letters
        0xFE70...0xFEFC,  // the shapes of Arabic letters at each place in a word
    ]
    /// The vowel "am" of Thai and of Lao. Fonts and Tesseract's models have it as a ring and an "aa", which Unicode
    /// never composes.
    private static let vowelsInPieces = ["\u{E4D}\u{E32}": "\u{E33}", "\u{ECD}\u{EB2}": "\u{EB3}"]

    /// The text as it would be typed: with ligatures taken apart, and accents on their letters. Signs such as ² stay.
    package var withPlainLetters: String {
        guard !utf8.allSatisfy({ $0 < 0x80 }), !utf8.contains(0) else { return self }
        var plain = UnicodeScalarView()
        for scalar in unicodeScalars {
            let isShape = !scalar.isASCII && Self.presentationForms.contains { $0.contains(scalar.value) }
            if isShape { plain += UTF8Proc.compatible(String(scalar)).unicodeScalars } else { plain.append(scalar) }
        }
        var scalars = Array(UTF8Proc.composed(String(plain)).unicodeScalars)
        for (pieces, vowel) in Self.vowelsInPieces where pieces.unicodeScalars.allSatisfy(scalars.contains) {
            scalars.replace(pieces.unicodeScalars, with: vowel.unicodeScalars)
        }
        return String(String.UnicodeScalarView(scalars))
    }
}
