import PlatenModel

/// What a network's classes stand for.
final class Alphabet: Sendable {
    /// The texts by class. That of CTC's blank is empty, as is that of a class that is only a part of a character.
    let texts: [String]
    /// The characters that are spelled with several classes, as Chinese and Korean ones are.
    let compounds: [[Int32]: String]
    /// By class: the script that it names. platen's own models have such a class for ink that they cannot read.
    let foreignScripts: [WritingSystem?]
    /// By class.
    let isLetter: [Bool]
    /// The digits and the signs of arithmetic that it has.
    let signs: Set<Character>
    /// The script of most of its letters.
    let system: WritingSystem
    let blank: Int32
    let space: Int32
    /// The long s, whose text is a plain one so that its words can be found.
    let longS: Int32?

    /// The format allows no more codes for one character.
    static let longestCode = 9
    /// Any model may know a few letters of other scripts. With more it is made for one of them.
    private static let leastLettersOfScript = 8

    /// Old printers' shapes of letters, which nobody searches for.
    private static let oldShapes = ["ſ": "s", "ϑ": "θ", "ϰ": "κ", "ϱ": "ρ", "ϐ": "β"]

    init(_ file: ModelFile, classes: Int, blank: Int) throws {
        let listed = try Self.characters(of: file)
        guard let system = Self.system(of: listed) else {
            throw ModelError.unsupported("its script is none that platen knows")
        }
        // The Indic models put joiners where nobody types them, which would hide their words from a search.
        let characters =
            system == .arabic
            ? listed : listed.map { String($0.unicodeScalars.filter { !$0.properties.isJoinControl }) }
        guard var recoder = file[.recoder] else { throw ModelError.unsupported("it has no table of codes") }
        var names = [String?](repeating: nil, count: classes)
        var compounds: [[Int32]: String] = [:]
        names[blank] = ""
        for character in characters.prefix(try recoder.count(in: 1...characters.count, of: "codes")) {
            try recoder.skip(1)  // Whether the character is its own normal form.
            let codes = try (0..<recoder.count(in: 0...Self.longestCode, of: "codes for a character")).map { _ in
                try recoder.count(in: 0...classes - 1, of: "as a code")
            }
            if codes.count == 1, names[codes[0]] == nil { names[codes[0]] = character }
            if codes.count > 1 { compounds[codes.map(Int32.init)] = character }
        }
        guard let space = names.firstIndex(of: " ") else { throw ModelError.unsupported("it reads no spaces") }
        foreignScripts = names.map { $0.flatMap(Self.script(named:)) }
        texts = zip(names, foreignScripts).map { name, script in
            script == nil ? name.map { Self.oldShapes[$0] ?? $0 } ?? "" : ""
        }
        isLetter = texts.map { $0.first?.isLetter == true }
        signs = Set(texts.compactMap(\.first).filter(\.isSign))
        longS = names.firstIndex(of: "ſ").map(Int32.init)
        self.compounds = compounds
        self.system = system
        self.blank = Int32(blank)
        self.space = Int32(space)
    }

    /// Such a class has a name like `<Cyrl>`.
    private static func script(named name: String) -> WritingSystem? {
        name.hasPrefix("<") ? WritingSystem(rawValue: name.trimming("<>")) : nil
    }

    /// A model for another script often has the plain Latin letters too.
    private static func system(of characters: [String]) -> WritingSystem? {
        let others = characters.joined().unicodeScalars.filter { !$0.isASCII && $0.properties.isAlphabetic }
        let system = WritingSystem(of: others) ?? .latin
        let unknown = others.count { WritingSystem(of: $0) == nil }
        return unknown > leastLettersOfScript && 2 * unknown > others.count
            ? nil : others.count > leastLettersOfScript ? system : .latin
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
