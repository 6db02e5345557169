import PlatenImaging
import PlatenModel

/// Letters that are lighter than the paper on a page whose other print is darker, such as a white heading on orange.
/// Evening out the paper would take them for its level, and wipe them out.
struct LightPrint {
    private let gray: Raster
    private let paper: Int
    private var letters: [Box] = []
    /// The level of the lightest print.
    private let white: Int

    /// In gray levels. What is lighter than the paper by less is its grain, or uneven light.
    private static let leastContrast = 36
    /// One short heading covers more of a page than this quantile leaves out.
    private static let whiteQuantile = 0.9998
    /// In pixels. A shorter mark is a speck.
    private static let shortestLetter = 8
    /// A page with more light marks has a pattern, which would take long to sort into lines.
    private static let mostMarks = 10000
    /// The quantiles of a mark's surroundings that must be plain paper. Below the first are stray pixels, and above
    /// the second a bold letter's own.
    private static let groundQuantiles = [0.03, 0.3]
    /// Even a thin letter's strokes reach this quantile of its surroundings.
    private static let strokeQuantile = 0.97

    /// Nil if a gray page has none.
    init?(on gray: Raster) {
        let histogram = Histogram(gray)
        self.gray = gray
        paper = histogram.median
        white = histogram.quantile(Self.whiteQuantile)
        guard white - paper >= Self.leastContrast else { return nil }
        let light = ConnectedComponents(InkRuns(gray.inverted, below: 255 - (paper + white) / 2))
        let marks = light.all.filter { $0.box.size.longerSide >= Self.shortestLetter && $0.fill > Glyphs.leastFill }
        guard marks.count <= Self.mostMarks else { return nil }
        let glyphs = Glyphs(marks.map(\.box).filter(standsOnPlainPaper))
        // The page may still lie on its side.
        let sideways = glyphs.transposed.textRuns.joined().map(\.transposed)
        letters = (glyphs.textRuns.flatMap(\.self) + sideways).uniqued
        if letters.isEmpty { return nil }
    }

    /// The page with these letters in black.
    var darkened: Raster {
        let levels = (0...255).map { level in
            UInt8(clamping: level <= paper ? level : paper - (level - paper) * paper / (white - paper))
        }
        var darkened = gray
        for letter in letters {
            // Stops, accents and short words lie beside the letters.
            let reach = letter.size.longerSide
            guard let area = letter.expanded(x: reach, y: reach).intersection(gray.size.box) else { continue }
            darkened.paste(gray.cropped(to: area).mapped(through: levels), at: area)
        }
        return darkened
    }

    /// Where the light is bright, grain and the holes in dark letters are light marks too. So is print on a dark panel.
    private func standsOnPlainPaper(_ mark: Box) -> Bool {
        let margin = mark.size.longerSide / 4
        guard let area = mark.expanded(x: margin, y: margin).intersection(gray.size.box) else { return false }
        let levels = Histogram(gray.cropped(to: area))
        let stroke = levels.quantile(Self.strokeQuantile)
        return Self.groundQuantiles.map(levels.quantile).allSatisfy { ground in
            2 * abs(ground - paper) < Self.leastContrast && stroke - ground >= Self.leastContrast
        }
    }
}
