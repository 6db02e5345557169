package import PlatenModel

/// The gray levels of a page's ink and of its paper.
///
/// A histogram of all pixels is ruled by whatever is large: a black border, a table top, the paper's own grain.
/// So the page is cut into tiles about a letter wide, and the ink is what the typical tile with any contrast has.
package struct InkAndPaperLevels: Sendable, Equatable {
    /// The level in the middle of a typical stroke. Nil on blank paper.
    package let ink: Int?
    /// The level at the darker end of the paper's grain.
    package let paper: Int

    /// Tiles along the shorter side, which makes them about a letter wide.
    private static let tilesPerSide = 100
    /// In pixels. A smaller tile may lie inside a stroke.
    private static let smallestTile = 8
    /// A tile with no pixel as light as this has no paper in it: it is part of a border or a picture.
    private static let darkestPaperLevel: UInt8 = 160
    /// A tile has ink if its contrast is twice the grain's and this much more.
    private static let leastContrast = 14
    /// No grain has more contrast than this. On a page that is print all over, the plainer tiles have ink too.
    private static let strongestGrain = 60
    /// For the same reason, the paper is taken to lie at least this far along the way from the ink to white.
    private static let darkestPaper = Ratio(3, 4)
    /// Added to each contrast before its root is taken, since the root is steep near zero, where the grain is.
    private static let contrastOffset = 4

    private struct Tile {
        let darkest: Int
        let contrast: Int
    }

    /// Measures a gray page whose background is even.
    package init(_ page: Raster) {
        let extremes = page.extremes(tile: max(Self.smallestTile, page.size.shorterSide / Self.tilesPerSide))
        let tiles: [Tile] = zip(extremes.darkest.bytes, extremes.lightest.bytes)
            .filter { _, lightest in lightest >= Self.darkestPaperLevel }
            .map { darkest, lightest in Tile(darkest: Int(darkest), contrast: Int(lightest) - Int(darkest)) }
        let split = Self.otsuThreshold(of: tiles.map(\.contrast))
        let plainTiles = tiles.filter { $0.contrast <= split }
        let grain = min(Self.strongestGrain, plainTiles.map(\.contrast).quantile(0.5) ?? 0)
        let leastInkContrast = max(split, 2 * grain + Self.leastContrast)
        ink = tiles.filter { $0.contrast > leastInkContrast }.map(\.darkest).quantile(0.5)
        let darkestPaper = ink.map { $0 + Self.darkestPaper.of(255 - $0) } ?? 0
        paper = max(plainTiles.map(\.darkest).quantile(0.5) ?? 255, darkestPaper)
    }

    /// The level below which a pixel is ink.
    package var threshold: Int { ink.map { Strokes.solid.threshold(ink: $0, paper: paper) } ?? 0 }

    /// Otsu's threshold, on fourth roots, so that faint print is not lumped with the grain by a few black edges.
    private static func otsuThreshold(of contrasts: [Int]) -> Int {
        var counts = [Double](repeating: 0, count: 256)
        for contrast in contrasts { counts[contrast] += 1 }
        let sums = counts.enumerated().map { level, count in
            count * Double(level + contrastOffset).squareRoot().squareRoot()
        }
        let totalCount = counts.reduce(0, +)
        let totalSum = sums.reduce(0, +)
        var countBelow = 0.0
        var sumBelow = 0.0
        var bestLevel = 0
        var bestVariance = 0.0
        for level in 0..<255 {
            countBelow += counts[level]
            sumBelow += sums[level]
            guard countBelow > 0, countBelow < totalCount else { continue }
            let countAbove = totalCount - countBelow
            let gap = (totalSum - sumBelow) / countAbove - sumBelow / countBelow
            let variance = countBelow * countAbove * gap * gap
            if variance > bestVariance {
                bestLevel = level
                bestVariance = variance
            }
        }
        return bestLevel
    }
}
