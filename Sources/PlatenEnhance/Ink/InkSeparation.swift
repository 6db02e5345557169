import PlatenImaging
import PlatenModel

/// A page told apart into ink and paper.
struct InkSeparation {
    /// Dark ink on even, white paper.
    let gray: Raster
    let patches: ConnectedComponents
    let glyphs: Glyphs
    /// What the skew is measured on. In a coarse scan that is tilted, joining makes words that pass for high letters,
    /// so there these are the marks before it. In a fine scan those would be the paper's grain.
    let pieces: Glyphs
    /// The marks before any joining.
    let unjoined: Glyphs

    /// Up to this many degrees, a word's box is hardly higher than its letters.
    static let slightSkew = 5.0

    private static let coarseArea = 2_200_000
    /// Marks lower than this many pixels may be pieces of letters.
    private static let tallestFragment = 14.0

    init(_ scan: Raster) throws {
        let isBilevel = scan.isBilevel
        let usual = try InkSeparation(darkInkOf: scan, isBilevel: isBilevel)
        // A mostly dark picture is light text on dark paper, or a small sheet on a dark table. The letters tell.
        let levels = Histogram(scan)
        guard 2 * levels[rank: 0.5] < levels[rank: 0.02] + levels[rank: 0.995], scan.hasLightMarks else {
            self = usual
            return
        }
        let inverted = try InkSeparation(darkInkOf: scan.inverted, isBilevel: isBilevel)
        self = inverted.glyphs.weightInLines > usual.glyphs.weightInLines ? inverted : usual
    }

    private init(darkInkOf image: Raster, isBilevel: Bool) throws {
        let (gray, threshold) = isBilevel ? (image, 128) : try Self.evened(image)
        var descreener = Descreener(gray, threshold: threshold)
        try descreener.removeScreens()
        patches = descreener.patches
        unjoined = Glyphs(among: patches.all)
        glyphs = Self.letters(from: unjoined, of: patches)
        pieces = image.size.area <= Self.coarseArea ? unjoined : glyphs
        self.gray = try descreener.smoothingDither(letter: Int(glyphs.letterHeight ?? 0))
    }

    /// The image from black to white, and the level that parts its ink from its paper.
    private static func evened(_ image: Raster) throws -> (Raster, threshold: Int) {
        let even = try image.withEvenBackground()
        let tones = InkAndPaperLevels(even)
        guard let ink = tones.ink else { return (even, 0) }
        let black = max(0, ink - (tones.paper - ink) / 8)
        let threshold = (tones.threshold - black) * 255 / max(1, tones.paper - black)
        return (even.stretched(black: black, white: tones.paper), threshold)
    }

    /// Dot-matrix and faded print fall into pieces, which join into letters twice as high when the gaps are closed.
    private static func letters(from pieces: Glyphs, of patches: ConnectedComponents) -> Glyphs {
        guard let height = pieces.letterHeight, height < tallestFragment else { return pieces }
        let joined = Glyphs(among: ConnectedComponents(patches.ink, bridging: 2).all)
        // On a page that lies on its side, joining makes words that are high only because they are long.
        let isSideways = joined.letterHeight ?? 0 > 3 * (joined.transposed.letterHeight ?? 0)
        let (before, after) = isSideways ? (pieces.transposed, joined.transposed) : (pieces, joined)
        return after.letterHeight ?? 0 >= 1.6 * (before.letterHeight ?? height) ? joined : pieces
    }

}
