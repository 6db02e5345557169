import PlatenModel

/// Marks that stand side by side on one baseline: a word, a cell of a table or a line.
struct TextLineRegion {
    /// Those that give the track its size and its course, from the left.
    let letters: [Box]
    /// Stops, accents and broken-off pieces.
    private(set) var extras: [Box] = []
    private(set) var box: Box
    /// How far the taller letters rise above the baseline.
    let ascent: Double
    /// The baseline runs straight from each of these to the next.
    private let knots: [Point]

    /// Enough for the descenders among them to be outvoted, and few enough to follow a page's curl.
    private static let lettersInKnot = 14

    init?(_ marks: [Box]) {
        guard let box = Box(around: marks), let usual = marks.map(\.height).quantile(0.7) else { return nil }
        self.box = box
        letters = marks.sorted { $0.left < $1.left }
        let whole = letters.filter { 2 * $0.height >= usual }
        let count = max(1, whole.count / Self.lettersInKnot)
        let knots = (0..<count).map { index in
            let group = whole[index * whole.count / count..<(index + 1) * whole.count / count]
            return Point(x: group[group.startIndex + group.count / 2].center.x, y: Self.foot(of: group))
        }
        self.knots = knots
        let rises = whole.map { Self.height(of: knots, at: $0.center.x) - Double($0.top) }
        ascent = max(rises.quantile(0.85) ?? 0, 0.7 * Double(usual), 2)
    }

    /// Of two or three letters one may descend, so the higher foot wins a tie.
    private static func foot(of letters: ArraySlice<Box>) -> Double {
        Double(letters.map(\.bottom).quantile(letters.count > 2 ? 0.4 : 0) ?? 0)
    }

    private static func height(of knots: [Point], at x: Double) -> Double {
        guard knots.count > 1 else { return knots[0].y }
        let next = knots.dropFirst().dropLast().firstIndex { $0.x > x } ?? knots.count - 1
        let (from, to) = (knots[next - 1], knots[next])
        return from.y + (to.y - from.y) * ((x - from.x) / max(1, to.x - from.x)).clamped(to: -0.7...1.7)
    }

    func baseline(at x: Double) -> Double { Self.height(of: knots, at: x) }

    /// The rows from the top of the tall letters to the baseline.
    func body(at x: Int) -> ClosedRange<Double> {
        let baseline = baseline(at: Double(x))
        return baseline - ascent...baseline
    }

    /// Whether a small mark lies where this track's stops and accents do.
    func carries(_ mark: Box) -> Bool {
        guard Double(max(box.left - mark.right, mark.left - box.right)) <= 0.7 * ascent else { return false }
        return (-1.2...0.3).contains((mark.center.y - baseline(at: mark.center.x)) / ascent)
    }

    /// Takes in as much of the marks as lies at the track's height.
    mutating func adopt(_ marks: [Box]) {
        for mark in marks {
            let baseline = baseline(at: mark.center.x)
            let band = Rectangle(
                Double(mark.left), baseline - 1.35 * ascent, Double(mark.right), baseline + 0.45 * ascent)
            guard let part = mark.intersection(band.box) else { continue }
            extras.append(part)
            box = box.union(part)
        }
    }

    /// The width of the wider letters, in ascents.
    var letterWidth: Double { Double(letters.map(\.width).quantile(0.9) ?? 0) / ascent }
}

extension ClosedRange<Double> {
    /// Negative for a gap.
    func overlap(with other: Self) -> Double {
        Swift.min(upperBound, other.upperBound) - Swift.max(lowerBound, other.lowerBound)
    }
}
