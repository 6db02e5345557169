import PlatenInterop
import Testing

@Suite struct BidiTests {
    /// Editors reorder right-to-left text, so here `H` and `J` stand for Hebrew letters, and `A` for an Arabic one.
    private func scalars(_ pattern: String) -> [Unicode.Scalar] {
        let letters: [Unicode.Scalar: Unicode.Scalar] = ["H": "\u{05D0}", "J": "\u{05D1}", "A": "\u{0628}"]
        return pattern.unicodeScalars.map { letters[$0] ?? $0 }
    }

    private static let words = [
        ("plain(1)", "plain(1)"), ("HJ", "JH"), ("HJ,", ",JH"), ("(HJ)", ")JH("), ("H12", "12H"),
        ("H1,250.50", "1,250.50H"), ("H-pdf", "pdf-H"), ("Ha.b", "a.bH"), ("H12-34", "12-34H"),
        ("A12:30", "12:30A"), ("A12-34", "34-12A"),
    ]

    @Test(arguments: words) func numbersAndLatinLettersKeepTheirOrder(logical: String, visual: String) {
        let word = scalars(logical)
        #expect(Bidi.visualOrder(of: word).map { word[$0] } == scalars(visual))
    }

    @Test(arguments: words) func theLogicalOrderIsFoundAgain(logical: String, visual: String) {
        #expect(Bidi.logical(fromVisual: scalars(visual)) == scalars(logical))
    }

    @Test func hebrewArabicAndTheirPresentationFormsAreRightToLeft() {
        #expect("\u{05D0}\u{0628}\u{FEFB}".unicodeScalars.filter(Bidi.isRightToLeft).count == 3)
    }

    @Test func digitsControlsAndOtherScriptsAreNotRightToLeft() {
        #expect("a1\u{0663}\u{200F}图".unicodeScalars.filter(Bidi.isRightToLeft).isEmpty)
    }
}
