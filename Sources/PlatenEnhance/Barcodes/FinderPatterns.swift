import PlatenImaging
import PlatenModel

/// Looks for the three squares in the corners of a QR code, in a small part of the time that a search for codes takes.
/// Any line through the middle of one crosses ink and paper in turn, for 1, 1, 3, 1 and 1 modules.
enum FinderPatterns {
    private static let modules = [1.0, 1, 3, 1, 1]
    /// In modules, and in pixels. Ink spreads or fades by this much, and by that much more.
    private static let tolerance = 0.6
    private static let toleranceInPixels = 0.5
    /// In pixels. A code with smaller modules is read only once `SmallCodes` has enlarged it.
    private static let smallestModule = 2.0
    /// A code that is seen at a slant has modules that are up to this many times as long one way.
    private static let largestElongation = 1.5

    static func arePresent(in gray: Raster) -> Bool {
        let runs = InkRuns(adaptingTo: gray).runs
        return runs.indices.dropLast(2).contains { index in
            let left = runs[index]
            let middle = runs[index + 1]
            let right = runs[index + 2]
            guard left.row == right.row, middle.length > max(left.length, right.length) else { return false }
            let edges = [left.start, left.end, middle.start, middle.end, right.start, right.end].map(Int.init)
            guard let module = module(between: edges), module >= smallestModule else { return false }
            let center = Point(x: Double(middle.start + middle.end) / 2, y: Double(middle.row) + 0.5)
            return isPattern(around: center, module: module, in: gray, paperAt: Double(left.end + middle.start) / 2)
        }
    }

    /// The size of a module, if six edges are spaced as a pattern's are.
    private static func module(between edges: [Int]) -> Double? {
        let module = Double(edges[modules.count] - edges[0]) / modules.reduce(0, +)
        let fits = modules.indices.allSatisfy { index in
            abs(Double(edges[index + 1] - edges[index]) - modules[index] * module) <= tolerance * module
                + toleranceInPixels
        }
        return fits ? module : nil
    }

    /// Letters make such a row by chance, and some such a column too. Their diagonals give them away.
    private static func isPattern(around center: Point, module across: Double, in gray: Raster, paperAt x: Double)
        -> Bool
    {
        guard let ink = gray.level(at: center), let paper = gray.level(at: Point(x: x, y: center.y)) else {
            return false
        }
        let reach = Int(modules.reduce(0, +) * across * largestElongation)
        func edges(x: Int, y: Int) -> [Int] {
            var edges: [Int] = []
            for steps in 1...reach where edges.count <= modules.count / 2 {
                let level =
                    gray.level(at: Point(x: center.x + Double(x * steps), y: center.y + Double(y * steps))) ?? .max
                if (2 * Int(level) <= Int(ink) + Int(paper)) != edges.count.isMultiple(of: 2) { edges.append(steps) }
            }
            return edges
        }
        return [0, 1, -1].allSatisfy { slope in
            let all = edges(x: -slope, y: -1).reversed().map { 1 - $0 } + edges(x: slope, y: 1)
            guard all.count > modules.count, let other = module(between: all) else { return false }
            return slope != 0 || max(across, other) <= largestElongation * min(across, other)
        }
    }
}
