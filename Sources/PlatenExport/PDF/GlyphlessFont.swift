import PlatenModel

/// A TrueType font whose one glyph paints nothing.
enum GlyphlessFont {
    static let name = "PlatenGlyphless"
    /// As shares of the font size.
    static let (advance, ascent, descent) = (0.5, 0.8, -0.2)
    static let unitsPerEm = 1000

    private static let (width, top, bottom) = (units(advance), units(ascent), units(descent))

    static func units(_ share: Double) -> Int { Int(nearest: share * Double(unitsPerEm)) }

    static var program: [UInt8] {
        let tables: [(name: String, words: [Int])] = [
            ("glyf", glyph),
            (
                "head",
                [1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, unitsPerEm] + zeros(8) + [0, bottom, width, top, 0, 8, 2, 0, 0]
            ),
            ("hhea", [1, 0, top, bottom, 0, width, 0, 0, width, 1] + zeros(7) + [2]),
            ("hmtx", [width, 0, width, 0]),
            ("loca", [0, 0, glyph.count]),
            ("maxp", [1, 0, 2, 2, 1, 0, 0, 1] + zeros(8)),
            ("post", [3] + zeros(15)),
        ]
        var directory = [1, 0, tables.count, 64, 2, tables.count * 16 - 64]
        var body: [Int] = []
        for table in tables {
            let letters = table.name.utf8.map(Int.init)
            let padded = table.words + zeros(table.words.count % 2)
            let sum = checksum(padded)
            let offset = 12 + tables.count * 16 + body.count * 2
            directory += [letters[0] << 8 | letters[1], letters[2] << 8 | letters[3], sum >> 16, sum]
            directory += [0, offset, 0, table.words.count * 2]
            body += padded
        }
        return (directory + body).flatMap { [UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] }
    }

    /// One contour of two points. It encloses nothing, but gives the glyph a box: PDFium drops text that has none.
    private static let glyph = [1, 0, bottom, width, top, 1, 0, 0x0101, 0, width, bottom, top - bottom]

    private static func zeros(_ count: Int) -> [Int] { [Int](repeating: 0, count: count) }

    private static func checksum(_ words: [Int]) -> Int {
        words.enumerated().reduce(0) { $0 + ($1.element & 0xFFFF) << ($1.offset % 2 == 0 ? 16 : 0) }
    }
}
