import PlatenImaging
import PlatenModel

/// A gap that runs down through some neighbouring bands of lines.
struct Gutter: Equatable {
    /// The numbers of the bands, from the top.
    let bands: Range<Int>
    /// The columns of pixels that are free in all of them.
    let columns: Range<Int>

    /// Two columns of three rows have this many lines, and fewer are no columns.
    private static let leastLines = 6
    /// In line heights. A narrower gap is a space between words.
    private static let narrowest = Ratio(1, 2)
    /// In line heights. Below a wider space across the page, something new begins.
    private static let widestSpaceBetweenBands = 4
    /// A gutter says nothing new if a longer one inside it has more than this share of its width.
    private static let redundantShare = Ratio(1, 3)
    /// Each candidate is checked against all the lines beside it, so this bounds the time that a large table takes.
    private static let mostCandidates = 40

    /// The gutters that reach as far up and down as they can, those that part the most lines first.
    static func candidates(in bands: [[Line]]) -> [Gutter] {
        let boxes = bands.joined().map(\.box)
        guard boxes.count >= leastLines, let extent = Box(around: boxes),
            let lineHeight = boxes.map(\.height).quantile(0.5)
        else { return [] }
        var linesAbove = [0]
        for (number, band) in bands.enumerated() { linesAbove.append(linesAbove[number] + band.count) }
        func lineCount(_ gutter: Gutter) -> Int {
            linesAbove[gutter.bands.upperBound] - linesAbove[gutter.bands.lowerBound]
        }
        return trace(through: bands, within: extent.left..<extent.right, lineHeight: lineHeight)
            .filter { $0.columns.lowerBound > extent.left && $0.columns.upperBound < extent.right }
            .sorted { (lineCount($0), $0.columns.count) > (lineCount($1), $1.columns.count) }
            .prefix(mostCandidates)
            .filter { lineCount($0) >= leastLines }
    }

    /// Follows each gap down the page, narrowing it as lines reach into it, until one closes it.
    private static func trace(through bands: [[Line]], within extent: Range<Int>, lineHeight: Int) -> [Gutter] {
        let leastWidth = narrowest * lineHeight
        var open: [Gutter] = []
        var closed: [Gutter] = []
        for (number, band) in bands.enumerated() {
            if number > 0, let bottom = bands[number - 1].map(\.box.bottom).max(),
                band[0].box.top - bottom > widestSpaceBetweenBands * lineHeight
            {
                closed += open
                open = []
            }
            let spaces = spaces(between: band.map(\.box), within: extent)
            var next = spaces.map { Gutter(bands: number..<number + 1, columns: $0) }
            for gutter in open {
                let parts = spaces.map { $0.clamped(to: gutter.columns) }.filter { $0.count >= leastWidth }
                if parts.isEmpty { closed.append(gutter) }
                next += parts.map { Gutter(bands: gutter.bands.lowerBound..<number + 1, columns: $0) }
            }
            open = []
            for gutter in next.sorted(by: { $0.bands.count > $1.bands.count }) where gutter.columns.count >= leastWidth
            {
                if !open.contains(where: gutter.isRedundant) { open.append(gutter) }
            }
        }
        return closed + open
    }

    private func isRedundant(beside longer: Gutter) -> Bool {
        longer.columns.overlaps(columns) && longer.columns.count > Self.redundantShare * columns.count
    }

    /// The columns that no box covers.
    private static func spaces(between boxes: [Box], within extent: Range<Int>) -> [Range<Int>] {
        var spaces: [Range<Int>] = []
        var edge = extent.lowerBound
        for box in boxes.sorted(by: { $0.left < $1.left }) {
            if box.left > edge { spaces.append(edge..<box.left) }
            edge = max(edge, box.right)
        }
        if edge < extent.upperBound { spaces.append(edge..<extent.upperBound) }
        return spaces
    }
}
