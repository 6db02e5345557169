import PlatenModel

/// Tells the space between two columns from a wide space between two words.
struct GutterDetector {
    private let words: [Box]
    private let wordIndex: RowIndex
    private let smallMarks: [Box]
    private let smallMarkIndex: RowIndex
    private let uprightRules: [Box]

    /// In ascents. A narrower gap is one between letters, even where a rule runs through it.
    private static let narrowestRuledGap = 0.4
    /// In ascents. A narrower gap with no rule in it is one between words.
    private static let narrowestGutter = 0.9
    /// In ascents. A decimal mark, with the space on both its sides, takes less room than this.
    private static let widestDecimalGap = 1.7
    /// A decimal mark is looked for above the baseline by the ascent divided by this.
    private static let decimalMarkRiseDivisor = 12.0
    /// In ascents. A gutter is followed this far up and down, which is some lines each way.
    private static let reach = 14.0
    /// In ascents. The lines of a column start within this much of one another.
    private static let alignmentTolerance = 0.25
    /// This many other lines must start at a gutter. Fewer spaces come to lie under one another by chance.
    private static let leastAlignedLines = 5
    /// In letter heights. Words are looked up over many lines at once, so their index is coarse.
    private static let wordIndexStep = 4

    init(_ words: [TextLineRegion], smallMarks: [Box], rules: [Box], letterHeight: Int) {
        self.words = words.map(\.box)
        wordIndex = RowIndex(self.words, step: Self.wordIndexStep * letterHeight)
        self.smallMarks = smallMarks
        smallMarkIndex = RowIndex(smallMarks, step: letterHeight)
        uprightRules = rules.filter { $0.height > $0.width }
    }

    /// Whether a rule or a gutter runs down between two words.
    func separates(_ left: TextLineRegion, from right: TextLineRegion) -> Bool {
        let ascent = max(left.ascent, right.ascent)
        let middle = Int(right.box.center.y)
        let gap = Box(left: left.box.right, top: middle, right: right.box.left, bottom: middle + 1)
        guard Double(gap.width) >= Self.narrowestRuledGap * ascent else { return false }
        if uprightRules.contains(where: { $0.intersection(gap) != nil }) { return true }
        guard Double(gap.width) >= Self.narrowestGutter * ascent,
            !hasDecimalMark(in: gap, baseline: right.baseline(at: Double(gap.right)), ascent: ascent)
        else { return false }
        // The word on the right is among them.
        return countOfWords(startingAtEndOf: gap, ascent: ascent) > Self.leastAlignedLines
    }

    /// In a column of amounts the decimal marks stand under one another, with space on both sides, as a gutter would.
    private func hasDecimalMark(in gap: Box, baseline: Double, ascent: Double) -> Bool {
        guard Double(gap.width) < Self.widestDecimalGap * ascent else { return false }
        let row = Int(baseline - ascent / Self.decimalMarkRiseDivisor)
        let place = Box(left: gap.left, top: row, right: gap.right, bottom: row + 1)
        return smallMarkIndex.indices(at: row).contains { smallMarks[$0].intersection(place) != nil }
    }

    /// Counts up and down from the gap, for as far as no word crosses it.
    private func countOfWords(startingAtEndOf gap: Box, ascent: Double) -> Int {
        let area = gap.expanded(x: Int(ascent), y: Int(Self.reach * ascent))
        let near = wordIndex.indices(from: area.top, to: area.bottom).map { words[$0] }.filter {
            $0.intersection(area) != nil
        }
        let tolerance = Int(Self.alignmentTolerance * ascent)
        // Only the space next to the right word must stay free, as the left column's edge may be ragged.
        let free = gap.right - Int(Self.narrowestGutter * ascent)..<gap.right - tolerance
        let crossing = near.filter { $0.left < free.upperBound && $0.right > free.lowerBound }
        let top = crossing.map(\.bottom).filter { $0 < gap.top }.max() ?? area.top
        let bottom = crossing.map(\.top).filter { $0 > gap.top }.min() ?? area.bottom
        return near.count { $0.top >= top && $0.bottom <= bottom && abs($0.left - gap.right) <= tolerance }
    }
}
