import PlatenCore

/// A page told apart into ink and paper.
struct InkSeparation {
    /// Dark ink on even, white paper.
    let gray: Pix
    let binary: Pix
    let marks: [Box]
    let glyphs: Glyphs

    /// Marks lower than this many pixels may be pieces of letters.
    private static let tallestFragment = 14.0

    init(_ scan: Raster) throws {
        let (image, isBilevel) = (try Pix(scan), scan.isBilevel)
        let usual = try InkSeparation(darkInkOf: image, isBilevel: isBilevel)
        // A mostly dark picture is light text on dark paper, or a small sheet on a dark table. The letters tell.
        guard 2 * image.level(rank: 0.5) < image.level(rank: 0.02) + image.level(rank: 0.995) else {
            self = usual
            return
        }
        let inverted = try InkSeparation(darkInkOf: image.inverted(), isBilevel: isBilevel)
        self = inverted.lettersInLines > usual.lettersInLines ? inverted : usual
    }

    private init(darkInkOf image: Pix, isBilevel: Bool) throws {
        var gray = image
        if isBilevel {
            binary = try image.binarized(below: 128)
        } else {
            let even = try image.withEvenBackground()
            let tones = try even.tones()
            binary = try even.binarized(below: tones.threshold)
            gray =
                try tones.ink.map { try even.stretched(black: $0 - (tones.paper - $0) / 8, white: tones.paper) } ?? even
        }
        marks = binary.marks
        glyphs = try Self.letters(among: marks, of: binary)
        self.gray = try Self.despeckled(gray, binary: binary, marks: marks, glyphs: glyphs)
    }

    /// Shading, dotted rules and dither make more specks than a page has letters, and throw the line finding off.
    /// Those beside a letter stay, as they may be stops, commas or accents.
    private static func despeckled(_ gray: Pix, binary: Pix, marks: [Box], glyphs: Glyphs) throws -> Pix {
        guard let height = glyphs.letterHeight, height >= tallestFragment else { return gray }
        let letter = Int(height)
        let specks = marks.filter { max($0.width, $0.height) * 4 <= letter }
        guard specks.count > glyphs.boxes.count else { return gray }
        let unwanted = try binary.keeping(specks).thickened()
        for glyph in glyphs.boxes {
            unwanted.clear(glyph.expanded(x: letter * 2 / 3, y: letter / 4).offset(x: 0, y: -letter / 6))
        }
        return try gray.whitened(under: unwanted).smoothed()
    }

    /// Dot-matrix and faded print fall into pieces, which join into letters twice as high when the gaps are closed.
    private static func letters(among marks: [Box], of binary: Pix) throws -> Glyphs {
        let pieces = Glyphs(among: marks)
        guard let height = pieces.letterHeight, height < tallestFragment else { return pieces }
        let joined = Glyphs(among: try binary.closed(width: 3, height: 4).marks)
        return joined.letterHeight ?? 0 >= 1.6 * height ? joined : pieces
    }

    /// Weighted by size, since the holes in letters pass for small letters when a page is inverted.
    private var lettersInLines: Double {
        Double(glyphs.runs.filter { $0.count >= 3 }.joined().count) * (glyphs.letterHeight ?? 0)
    }
}
