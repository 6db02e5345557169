import PlatenImaging
import PlatenModel

/// A page told apart into ink and paper.
struct InkSeparation {
    /// Dark ink on even, white paper.
    let gray: Raster
    let components: ConnectedComponents
    let glyphs: Glyphs
    /// The marks that the skew is measured on. In a coarse scan that is tilted, joining makes words that pass for high
    /// letters, so there these are the unjoined ones. In a fine scan those would be the paper's grain.
    let skewMarks: Glyphs
    /// The marks before any joining.
    let unjoined: Glyphs
    let strokes: Strokes

    /// Up to this skew, a word's box is hardly higher than its letters.
    static let slightSkew = Angle(degrees: 5)

    /// In pixels, about an A4 page at 150 dpi. A scan that is no larger counts as coarse.
    private static let coarseArea = 2_200_000
    /// Marks lower than this many pixels may be pieces of letters.
    private static let tallestFragment = 14.0
    /// In pixels. The pieces of one letter are no farther apart.
    private static let widestBreak = 2
    /// Joining must make the marks this many times as high. Otherwise they were whole letters.
    private static let leastGrowth = 1.6
    /// Joined marks that are more than this many times as high as wide are words on their side.
    private static let tallestLetterShape = 3.0
    /// The quantiles that stand for a picture's darkest and lightest levels, less its stray pixels. Light text covers
    /// little of a page, so the second is near the end.
    private static let darkQuantile = 0.02
    private static let lightQuantile = 0.995
    /// Of the contrast. Black is set this much below the typical stroke, so that darker ones keep their shape.
    private static let blackMargin = Ratio(1, 8)
    private static let bilevelThreshold = 128
    /// Paper with more grain than this would show through the light threshold of thin strokes.
    private static let darkestScreenPaper = 245

    init(_ scan: Raster) throws {
        let isBilevel = scan.isBilevel
        var image = scan
        try self.init(darkInkOf: scan, isBilevel: isBilevel)
        // A mostly dark picture is light text on dark paper, or a small sheet on a dark table. The letters tell.
        if Self.isMostlyDark(scan), scan.hasLightMarks {
            let negative = scan.inverted
            let inverted = try InkSeparation(darkInkOf: negative, isBilevel: isBilevel)
            if inverted.glyphs.weightInLines > glyphs.weightInLines {
                image = negative
                self = inverted
            }
        }
        guard !isBilevel, let lightPrint = LightPrint(on: image) else { return }
        self = try InkSeparation(darkInkOf: lightPrint.darkened, isBilevel: false)
    }

    private init(darkInkOf image: Raster, isBilevel: Bool) throws {
        guard !isBilevel else {
            try self.init(image, threshold: Self.bilevelThreshold, strokes: .solid)
            return
        }
        let even = try image.withEvenBackground()
        let levels = InkAndPaperLevels(even)
        try self.init(even, levels: levels, strokes: .solid)
        guard let height = unjoined.letterHeight, height < Strokes.lowestSolidLetter,
            levels.paper >= Self.darkestScreenPaper,
            image.size.area <= Self.coarseArea
        else { return }
        self = try InkSeparation(even, levels: levels, strokes: .thin)
    }

    /// Stretches an image on even paper from black to white.
    private init(_ even: Raster, levels: InkAndPaperLevels, strokes: Strokes) throws {
        guard let ink = levels.ink else {
            try self.init(even, threshold: 0, strokes: strokes)
            return
        }
        // Gray is all that tells the shape of thin strokes, so none of it is clipped.
        let black = strokes == .thin ? 0 : max(0, ink - Self.blackMargin.of(levels.paper - ink))
        let threshold = (strokes.threshold(ink: ink, paper: levels.paper) - black) * 255 / max(1, levels.paper - black)
        try self.init(even.stretched(black: black, white: levels.paper), threshold: threshold, strokes: strokes)
    }

    private init(_ gray: Raster, threshold: Int, strokes: Strokes) throws {
        self.strokes = strokes
        var descreener = Descreener(gray, threshold: threshold)
        try descreener.removeScreens()
        components = descreener.components
        unjoined = Glyphs(among: components.all)
        glyphs = Self.letters(from: unjoined, of: components)
        skewMarks = gray.size.area <= Self.coarseArea ? unjoined : glyphs
        self.gray = try descreener.smoothingDither(letterHeight: Int(glyphs.letterHeight ?? 0))
    }

    private static func isMostlyDark(_ scan: Raster) -> Bool {
        let histogram = Histogram(scan)
        return 2 * histogram.median < histogram.quantile(darkQuantile) + histogram.quantile(lightQuantile)
    }

    /// Dot-matrix and faded print fall into pieces, which join into letters twice as high when the gaps are closed.
    private static func letters(from pieces: Glyphs, of components: ConnectedComponents) -> Glyphs {
        guard let height = pieces.letterHeight, height < tallestFragment else { return pieces }
        let joined = Glyphs(among: ConnectedComponents(components.ink, bridging: widestBreak).all)
        let joinedHeight = joined.letterHeight ?? 0
        let joinedWidth = joined.transposed.letterHeight ?? 0
        // On a page that lies on its side, joining makes words that are high only because they are long.
        let isSideways = joinedHeight > tallestLetterShape * joinedWidth
        let before = isSideways ? pieces.transposed.letterHeight ?? height : height
        let after = isSideways ? joinedWidth : joinedHeight
        return after >= leastGrowth * before ? joined : pieces
    }
}
