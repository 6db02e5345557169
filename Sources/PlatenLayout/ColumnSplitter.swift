import PlatenImaging
import PlatenModel

/// Cuts a page into blocks at the gutters between columns, again and again, as an XY cut does. Columns are read one
/// after the other. The cells of a table are not, so its gutters are passed over.
enum ColumnSplitter {
    /// Fewer rows on one side of a gutter are a label or a note, and no column.
    private static let leastRows = 3
    /// Of a line's height. Two rows are level if their baselines differ by no more.
    private static let baselineTolerance = Ratio(1, 6)
    /// The rows of a table are level across its gutters. With this share of them level, it is taken for one.
    private static let levelShareOfTable = 0.4
    /// Where one side is prose, it takes more.
    private static let levelShareOfTableBesideProse = 0.75
    /// A column's width is at this quantile of its phrases' widths, which leaves out a few that run over.
    private static let fullWidthQuantile = 0.8
    /// Of the column's width. A line of prose is at least this long, even with a ragged edge.
    private static let shortestProseLine = Ratio(3, 4)
    /// A line of prose has this many words. A cell seldom has.
    private static let leastWordsInProseLine = 4
    /// In prose, this share of the rows are such lines. The others are headings and the ends of paragraphs.
    private static let leastProseShare = Ratio(2, 5)

    /// The blocks of a page, in reading order.
    static func blocks(of lines: [Line]) -> [[Line]] {
        let bands = bands(of: lines)
        for gutter in Gutter.candidates(in: bands) {
            let beside = bands[gutter.bands].joined()
            let left = beside.filter { $0.box.left < gutter.columns.lowerBound }
            let right = beside.filter { $0.box.left >= gutter.columns.lowerBound }
            guard areColumns(left.joinedIntoRows, right.joinedIntoRows) else { continue }
            let above = Array(bands[..<gutter.bands.lowerBound].joined())
            let below = Array(bands[gutter.bands.upperBound...].joined())
            return [above, left, right, below].filter { !$0.isEmpty }.flatMap(blocks)
        }
        return [lines]
    }

    /// Groups of lines with free space above and below, from the top.
    static func bands(of lines: [Line]) -> [[Line]] {
        var bands: [[Line]] = []
        var bottom = Int.min
        for line in lines.sorted(by: { $0.box.top < $1.box.top }) {
            if line.box.top >= bottom { bands.append([]) }
            bands[bands.count - 1].append(line)
            bottom = max(bottom, line.baseline)
        }
        return bands
    }

    /// Whether the rows on the two sides of a gutter are columns of their own, and not the cells of a table.
    private static func areColumns(_ left: [Line], _ right: [Line]) -> Bool {
        guard min(left.count, right.count) >= leastRows else { return false }
        let isLeftProse = isProse(left, besideGutter: \.last)
        let isRightProse = isProse(right, besideGutter: \.first)
        if isLeftProse && isRightProse { return true }
        let shorter = left.count < right.count ? left : right
        let longer = left.count < right.count ? right : left
        let levelRows = shorter.count { row in
            longer.contains { abs($0.baseline - row.baseline) <= baselineTolerance * row.box.height }
        }
        let shareOfTable = isLeftProse || isRightProse ? levelShareOfTableBesideProse : levelShareOfTable
        return Double(levelRows) < Double(shorter.count) * shareOfTable
    }

    /// Whether many rows have, next to the gutter, a run of words that fills its column.
    private static func isProse(_ rows: [Line], besideGutter phrase: ([[Word]]) -> [Word]?) -> Bool {
        let phrases = rows.compactMap { row in phrase(row.phrases).flatMap { Line(words: $0) } }
        let fullWidth = phrases.map(\.box.width).quantile(fullWidthQuantile) ?? 0
        let proseLines = phrases.count { phrase in
            phrase.box.width >= shortestProseLine * fullWidth
                && phrase.words.count { $0.text.contains(where: \.isLetter) } >= leastWordsInProseLine
        }
        return proseLines >= leastProseShare * rows.count
    }
}
