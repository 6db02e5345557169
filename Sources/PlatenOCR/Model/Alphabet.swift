import PlatenModel

/// The text of each of a network's classes.
struct Alphabet {
    /// The texts by class. That of CTC's blank is empty.
    let texts: [String]
    let blank: Int32
    let space: Int32

    /// Latin, Greek, Cyrillic and Armenian end here. The scripts beyond run from the right, or join their letters.
    private static let firstOtherScript: UInt32 = 0x0590
    private static let moreLatinAndGreek: ClosedRange<UInt32> = 0x1D00...0x21FF
    /// Any model may know a few letters of other scripts. With this many it is made for one of them.
    private static let leastLettersOfOtherScript = 8
    /// A script that spells a character with several classes leaves at least this many without a text of their own.
    private static let leastClassesWithoutText = 4
    /// The format allows no more codes for one character.
    private static let longestCode = 9

    init(_ file: ModelFile, classes: Int, blank: Int) throws {
        let characters = try Self.characters(of: file)
        guard var recoder = file[.recoder] else { throw ModelError.unsupported("it has no table of codes") }
        var texts = [String?](repeating: nil, count: classes)
        texts[blank] = ""
        for character in characters.prefix(try recoder.count(in: 1...characters.count, of: "codes")) {
            try recoder.skip(1)  // Whether the character is its own normal form.
            let codes = try (0..<recoder.count(in: 0...Self.longestCode, of: "codes for a character")).map { _ in
                try recoder.count(in: 0...classes - 1, of: "as a code")
            }
            if codes.count == 1, texts[codes[0]] == nil { texts[codes[0]] = character }
        }
        let foreign = characters.joined().unicodeScalars.count {
            $0.value >= Self.firstOtherScript && !Self.moreLatinAndGreek.contains($0.value)
                && $0.properties.isAlphabetic
        }
        let withoutText = texts.count { $0 == nil }
        guard foreign < Self.leastLettersOfOtherScript, withoutText < Self.leastClassesWithoutText,
            let space = texts.firstIndex(of: " ")
        else {
            throw ModelError.unsupported("its script is not Latin, Greek or Cyrillic")
        }
        self.texts = texts.map { $0 ?? "" }
        self.blank = Int32(blank)
        self.space = Int32(space)
    }

    /// The character set: a line with the count, and then a line for each character, starting with its text.
    static func characters(of file: ModelFile) throws -> [String] {
        let rows = (file[.characters]?.bytes ?? []).split(separator: UInt8(ascii: "\n")).map {
            String(decoding: $0.prefix { $0 != UInt8(ascii: " ") }, as: UTF8.self)
        }
        try ModelError.require(rows.count > 1 && Int(rows[0]) == rows.count - 1, "its list of characters is not whole")
        return rows.dropFirst().map { $0 == "NULL" ? " " : $0 }
    }
}
