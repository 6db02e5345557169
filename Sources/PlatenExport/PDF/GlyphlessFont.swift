import PlatenModel

/// A TrueType font whose one glyph paints nothing.
enum GlyphlessFont {
    static let name = "PlatenGlyphless"
    /// The glyph's metrics, as shares of the font size.
    static let advance = 0.5
    static let ascent = 0.8
    static let descent = -0.2
    static let unitsPerEm = 1000

    /// The glyph's box, in the font's units.
    static let width = units(advance)
    static let top = units(ascent)
    static let bottom = units(descent)

    /// The font file starts with a header, and then an entry for each table.
    private static let headerBytes = 12
    private static let entryBytes = 16

    private static func units(_ share: Double) -> Int { Int(nearest: share * Double(unitsPerEm)) }

    /// The tables in the order of their names, each as 16-bit words.
    private static var tables: [(name: String, words: [Int])] {
        let version1 = [1, 0]
        let headMagic = [0x5F0F, 0x3CF5]
        let box = [0, bottom, width, top]
        // Version, revision, checksum, magic number, flags, units, two dates, box, style, least size, direction, formats.
        var head = version1 + version1 + zeros(2)
        head += headMagic + [3, unitsPerEm]
        head += zeros(8) + box + [0, 8, 2, 0, 0]
        return [
            ("glyf", glyph),
            ("head", head),
            // Ascent, descent, gap, widest advance, least bearings, extent, an upright caret, and two metrics.
            ("hhea", version1 + [top, bottom, 0, width, 0, 0, width, 1] + zeros(7) + [2]),
            ("hmtx", [width, 0, width, 0]),
            // Glyph 0 is empty.
            ("loca", [0, 0, glyph.count]),
            // Two glyphs, of two points and one contour at most, and one zone.
            ("maxp", version1 + [2, 2, 1, 0, 0, 1] + zeros(8)),
            // Version 3 has no names of glyphs.
            ("post", [3] + zeros(15)),
        ]
    }

    /// The font file.
    static var program: [UInt8] {
        let tables = tables
        // For a binary search: the entries that a power of two covers, in bytes, and that power.
        let searchPower = 2
        let searchRange = entryBytes << searchPower
        var directory = [1, 0, tables.count, searchRange, searchPower, tables.count * entryBytes - searchRange]
        var body: [Int] = []
        for table in tables {
            let letters = table.name.utf8.map(Int.init)
            let padded = table.words + zeros(table.words.count % 2)
            let sum = checksum(padded)
            let offset = headerBytes + tables.count * entryBytes + body.count * 2
            directory += [letters[0] << 8 | letters[1], letters[2] << 8 | letters[3], sum >> 16, sum]
            directory += [0, offset, 0, table.words.count * 2]
            body += padded
        }
        return (directory + body).flatMap { [UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] }
    }

    /// One contour of two points. It encloses nothing, but gives the glyph a box: PDFium drops text that has none.
    private static let glyph = [1, 0, bottom, width, top, 1, 0, 0x0101, 0, width, bottom, top - bottom]

    private static func zeros(_ count: Int) -> [Int] { [Int](repeating: 0, count: count) }

    /// The sum of a table's 32-bit numbers.
    private static func checksum(_ words: [Int]) -> Int {
        words.enumerated().reduce(0) { $0 + ($1.element & 0xFFFF) << ($1.offset % 2 == 0 ? 16 : 0) }
    }
}
