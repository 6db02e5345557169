import PlatenModel
import PlatenSystem

/// Tells the space between two columns from a wide space between two words.
struct GutterDetector {
    private let words: [Box]
    private let index: RowIndex
    /// The small marks.
    private let stops: [Box]
    private let stopIndex: RowIndex
    private let walls: [Box]

    /// In ascents: the narrowest gutter, and how far up and down it is followed.
    private static let (narrowest, reach) = (0.9, 14.0)
    /// This many other lines must start, or end, exactly at a gutter.
    private static let leastWitnesses = 5

    init(_ words: [TextLineRegion], stops: [Box], rules: [Box], letter: Int) {
        self.stops = stops
        stopIndex = RowIndex(stops, step: letter)
        self.words = words.map(\.box)
        index = RowIndex(self.words, step: 4 * letter)
        walls = rules.filter { $0.height > $0.width }
    }

    func part(_ left: TextLineRegion, from right: TextLineRegion) -> Bool {
        let (ascent, middle) = (max(left.ascent, right.ascent), Int(right.box.center.y))
        let gap = Box(left: left.box.right, top: middle, right: right.box.left, bottom: middle + 1)
        guard Double(gap.width) >= 0.4 * ascent else { return false }
        if walls.contains(where: { $0.intersection(gap) != nil }) { return true }
        guard Double(gap.width) >= Self.narrowest * ascent else { return false }

        // In a column of amounts the decimal marks stand under one another, with space on both sides.
        let foot = Int(right.baseline(at: Double(gap.right)) - ascent / 12)
        let inner = Box(left: gap.left, top: foot, right: gap.right, bottom: foot + 1)
        if Double(gap.width) < 1.7 * ascent,
            stopIndex.indices(at: foot).contains(where: { stops[$0].intersection(inner) != nil })
        {
            return false
        }

        let area = gap.expanded(x: Int(ascent), y: Int(Self.reach * ascent))
        let near = index.indices(from: area.top, to: area.bottom).map { words[$0] }.filter {
            $0.intersection(area) != nil
        }
        // The space next to the right word must stay free, as the left column's edge may be ragged.
        let channel = gap.right - Int(Self.narrowest * ascent)..<gap.right - Int(ascent / 4)
        let blocking = near.filter { $0.left < channel.upperBound && $0.right > channel.lowerBound }
        let top = blocking.map(\.bottom).filter { $0 < middle }.max() ?? area.top
        let bottom = blocking.map(\.top).filter { $0 > middle }.min() ?? area.bottom
        let witnesses = near.count {
            $0.top >= top && $0.bottom <= bottom && abs($0.left - gap.right) <= Int(ascent / 4)
        }
        return witnesses > Self.leastWitnesses
    }
}
