import PlatenModel

/// How far a line that has been read can be trusted.
extension Line {
    /// Below this confidence about half of a line's words are wrong, and nearly all in a script that the engine does
    /// not know.
    private static let leastLegibleConfidence = 0.55
    /// Text that runs another way is not read this well, or with this many letters in words, by chance.
    private static let leastSettledConfidence = 0.7
    private static let leastSettledLetters = 2.5
    /// In degrees. A line that slopes more lies askew on the page, and is read better along its own direction. A short
    /// piece must slope more, by its heads and by its feet.
    private static let steepestLevelLine = 3.5
    private static let steepestLevelPiece = 5.0
    /// In heights of a word. Over a shorter way, a descender passes for a slope.
    private static let shortestSlopedLine = 8

    var isLegible: Bool { confidence >= Self.leastLegibleConfidence }

    /// Whether its ink need not be tried in any other way.
    var isSettled: Bool {
        confidence >= Self.leastSettledConfidence && words.legibleLetters >= Self.leastSettledLetters && !isAskew
    }

    /// Whether it was read as level, though its words step in this direction.
    func slopes(toward direction: Angle) -> Bool {
        guard let step, words.count > 1 else { return false }
        return 2 * Angle(toward: step).distance(to: direction) < direction.distance(to: .zero)
    }

    private var isAskew: Bool {
        guard let step, let first = words.first?.box, let last = words.last?.box else { return false }
        let height = Double(min(first.height, last.height))
        guard step.x < Double(Self.shortestSlopedLine) * height else {
            return abs(Angle(toward: step).degrees) > Self.steepestLevelLine
        }
        // Such a line falls into short pieces. Their words step with their heads and their feet alike.
        let rises = [last.top - first.top, last.bottom - first.bottom]
        let slopes = rises.map { Angle(toward: Point(x: step.x, y: Double($0))).degrees }
        return step.x >= height
            && [1.0, -1].contains { side in slopes.allSatisfy { side * $0 > Self.steepestLevelPiece } }
    }

    /// From the left end word of a level line to the right one.
    private var step: Point? {
        guard angle == nil, let first = words.first?.box.center, let last = words.last?.box.center else { return nil }
        return Point(x: abs(last.x - first.x), y: last.y - first.y)
    }
}
