package import PlatenModel

/// The gray levels of a page's ink and of its paper.
///
/// A histogram of all pixels is ruled by whatever is large: a black border, a table top, the paper's own grain.
/// So the page is cut into tiles about a letter wide, and the ink is what the typical tile with any contrast has.
package struct InkAndPaperLevels: Sendable, Equatable {
    /// The middle of a typical stroke. Nil on blank paper.
    package let ink: Int?
    /// The darker end of the paper's grain.
    package let paper: Int

    /// A tile has ink if its contrast is twice the grain's and this much more.
    private static let leastContrast = 14

    /// Takes a gray page whose background is even.
    package init(_ page: Raster) {
        let (darkest, lightest) = page.extremes(tile: max(8, page.size.shorterSide / 100))
        let tiles = zip(darkest.bytes, lightest.bytes).filter { $1 >= 160 }.map {
            (dark: Int($0), contrast: Int($1) - Int($0))
        }
        let split = Self.split(tiles.map(\.contrast))
        let plain = tiles.filter { $0.contrast <= split }
        let least = max(split, 2 * min(60, plain.map(\.contrast).quantile(0.5) ?? 0) + Self.leastContrast)
        ink = tiles.filter { $0.contrast > least }.map(\.dark).quantile(0.5)
        paper = max(plain.map(\.dark).quantile(0.5) ?? 255, ink.map { ($0 + 3 * 255) / 4 } ?? 0)
    }

    /// Pixels below this are ink. It is nearer the paper than the ink, so that thin and faint strokes stay whole.
    package var threshold: Int { ink.map { ($0 * 2 + paper * 3) / 5 } ?? 0 }

    /// Otsu's threshold, on square roots, so that faint print is not lumped with the grain by a few black edges.
    private static func split(_ contrasts: [Int]) -> Int {
        var counts = [Double](repeating: 0, count: 256)
        for contrast in contrasts { counts[contrast] += 1 }
        let weights = counts.enumerated().map { $1 * Double($0 + 4).squareRoot().squareRoot() }
        let (allCount, allWeight) = (counts.reduce(0, +), weights.reduce(0, +))
        var (count, weight, best) = (0.0, 0.0, (level: 0, spread: 0.0))
        for level in 0..<255 {
            (count, weight) = (count + counts[level], weight + weights[level])
            guard count > 0, count < allCount else { continue }
            let gap = (allWeight - weight) / (allCount - count) - weight / count
            if case let spread = count * (allCount - count) * gap * gap, spread > best.spread { best = (level, spread) }
        }
        return best.level
    }
}
