import PlatenModel

/// The text of each of a network's classes.
struct Alphabet {
    /// Empty for the blank.
    let texts: [String]
    let blank: Int32
    let space: Int32

    /// Latin, Greek, Cyrillic and Armenian end here. The scripts beyond run from the right, or join their letters.
    private static let firstOtherScript: UInt32 = 0x0590
    private static let moreLatinAndGreek: ClosedRange<UInt32> = 0x1D00...0x21FF

    init(_ file: ModelFile, classes: Int, blank: Int) throws {
        let characters = try Self.characters(of: file)
        guard var recoder = file[.recoder] else { throw ModelError.unsupported("it has no table of codes") }
        var texts = [String?](repeating: nil, count: classes)
        texts[blank] = ""
        for character in characters.prefix(try recoder.count(in: 1...characters.count, of: "codes")) {
            try recoder.skip(1)
            let codes = try (0..<recoder.count(in: 0...9, of: "codes for a character")).map { _ in
                try recoder.count(in: 0...classes - 1, of: "as a code")
            }
            if codes.count == 1, texts[codes[0]] == nil { texts[codes[0]] = character }
        }
        let foreign = characters.joined().unicodeScalars.count {
            $0.value >= Self.firstOtherScript && !Self.moreLatinAndGreek.contains($0.value)
                && $0.properties.isAlphabetic
        }
        guard foreign < 8, texts.count(where: { $0 == nil }) < 4, let space = texts.firstIndex(of: " ") else {
            throw ModelError.unsupported("its script is not Latin, Greek or Cyrillic")
        }
        self.texts = texts.map { $0 ?? "" }
        (self.blank, self.space) = (Int32(blank), Int32(space))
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
