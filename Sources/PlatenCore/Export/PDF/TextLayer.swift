/// Writes the invisible text of a document's pages, and remembers which characters its font must map.
package struct TextLayer {
    /// The characters in the order of their codes, which start at 1.
    package private(set) var characters: [Unicode.Scalar] = []
    private var codes: [Unicode.Scalar: Int] = [:]

    /// What the content calls the font.
    package static let fontResource = "/F"

    package init() {}

    /// The content stream for a page, in its pixels but with y pointing up. Nil if it has no words to add.
    package mutating func content(for page: Page) -> [UInt8]? {
        let lines = page.lines.compactMap { $0.keeping { $0.existing != true } }
        guard !lines.isEmpty else { return nil }
        return Array(("3 Tr\n" + lines.map { content(for: $0, pageHeight: page.height) }.joined()).utf8)
    }

    private mutating func content(for line: Line, pageHeight: Int) -> String {
        let size = Self.fontSize(of: line)
        let words = line.words.sorted { $0.box.left < $1.box.left }
        var text = "BT \(Self.fontResource) \(size) Tf\n"
        var (x, y) = (0, 0)
        for (index, word) in words.enumerated() {
            var scalars = Script.visualOrder(of: word.text)
            let next = words.dropFirst(index + 1).first
            let isSpaced = next.map { Script.needsSpace(between: word.text, and: $0.text) } ?? false
            // Viewers put a space into any gap, and join words that overlap.
            let limit = next.map { $0.box.left - (isSpaced ? (size + 5) / 6 : 0) } ?? word.box.right
            let right = isSpaced ? min(word.box.right, limit) : limit
            let natural = Double(size * scalars.count) * GlyphlessFont.advance
            let stretch = 100 * Double(max(right - word.box.left, (word.box.width + 1) / 2, 1)) / natural
            if isSpaced { scalars.append(" ") }
            let baseline = pageHeight - Self.baseline(of: word, in: line, fontSize: size)
            text += "\(word.box.left - x) \(baseline - y) Td \(stretch.decimal(places: scalars.count > 12 ? 1 : 0)) Tz"
            text += "<\(scalars.map { code(for: $0).padded(to: 4, radix: 16) }.joined())>Tj\n"
            (x, y) = (word.box.left, baseline)
        }
        return text + "ET\n"
    }

    /// A size at which the font's ascent and descent take in the line's ink, leaving out stray tall words.
    private static func fontSize(of line: Line) -> Int {
        let tallest = Double(line.words.map(\.box.height).quantile(0.75) ?? 1)
        let ascent = Double(line.words.map { line.baseline - $0.box.top }.quantile(0.75) ?? 1)
        return max(2, Int(nearest: min(max(tallest, ascent / GlyphlessFont.ascent), tallest * 1.3)))
    }

    /// The line's baseline, unless the line is so tilted or bent that the word is not on it.
    private static func baseline(of word: Word, in line: Line, fontSize: Int) -> Int {
        line.baseline.clamped(to: word.box.bottom - fontSize / 2...word.box.bottom + fontSize / 2)
    }

    private mutating func code(for scalar: Unicode.Scalar) -> Int {
        if let known = codes[scalar] { return known }
        guard characters.count < 0xFFFE else { return 1 }
        characters.append(scalar)
        codes[scalar] = characters.count
        return characters.count
    }

    /// The CMap that gives viewers the character for each code.
    package var toUnicode: [UInt8] {
        let entries = characters.enumerated().map { index, scalar in
            "<\((index + 1).padded(to: 4, radix: 16))><\(scalar.utf16.map { Int($0).padded(to: 4, radix: 16) }.joined())>"
        }
        // The format allows a hundred entries in a section.
        let sections = stride(from: 0, to: entries.count, by: 100).map { entries[$0...].prefix(100) }
        let text = """
            /CIDInit /ProcSet findresource begin 12 dict begin begincmap
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
            /CMapName /Adobe-Identity-UCS def /CMapType 2 def
            1 begincodespacerange <0000><ffff> endcodespacerange
            \(sections.map { "\($0.count) beginbfchar\n\($0.joined(separator: "\n"))\nendbfchar" }.joined(separator: "\n"))
            endcmap CMapName currentdict /CMap defineresource pop end end

            """
        return Array(text.utf8)
    }

    /// Maps every code to the font's one glyph.
    package var codeToGlyph: [UInt8] { [0, 0] + characters.flatMap { _ in [0, 1] } }
}
