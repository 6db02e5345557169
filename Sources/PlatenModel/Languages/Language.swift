/// A language, with what tells it from the others in its script.
package struct Language: Sendable {
    /// Tesseract's name for it.
    package let code: String
    /// Its tag in BCP 47.
    package let tag: String
    package let system: WritingSystem
    /// The small letters that it has besides those that all languages in its script have.
    package let letters: Set<Unicode.Scalar>
    /// Frequent words, with those of bills and forms. For Chinese they are characters.
    package let frequentWords: [Substring]

    /// The value of `languages` that has each page's language found.
    package static let automatic = "auto"
    /// What is assumed where a page tells nothing.
    package static let fallback = "eng"

    /// Of each script, the language with the most readers comes first.
    package static let all = latin + otherScripts

    private static let byCode = Dictionary(uniqueKeysWithValues: all.map { ($0.code, $0) })
    /// Those in the Latin script that write "1.5".
    private static let latinWithDecimalPoint: Set = ["eng", "gle", "cym", "mlt", "msa"]

    init(_ code: String, _ tag: String, _ system: WritingSystem = .latin, letters: String = "", words: String = "") {
        self.code = code
        self.tag = tag
        self.system = system
        self.letters = Set(letters.unicodeScalars)
        frequentWords = words.split(whereSeparator: \.isWhitespace)
    }

    /// Nil for one that platen knows nothing about, though it may read it. A model for vertical writing has its
    /// language's.
    package static func withCode(_ code: String) -> Language? {
        byCode[code] ?? byCode[code.replacing("_vert", with: "")]
    }

    package static func written(in system: WritingSystem) -> [Language] { all.filter { $0.system == system } }

    /// Whether it writes "31-03-25" for the 25th of March 2031.
    package var writesYearFirst: Bool { system.isSquare || ["swe", "lit", "hun"].contains(code) }

    /// Whether it usually writes "1,5".
    package var hasDecimalComma: Bool {
        [.latin, .fraktur, .cyrillic, .greek, .armenian, .georgian].contains(system)
            && !Self.latinWithDecimalPoint.contains(code)
    }
}
