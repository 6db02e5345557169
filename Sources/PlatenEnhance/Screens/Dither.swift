import PlatenImaging
import PlatenModel

/// Finds the shading that a scan in black and white has turned into dots.
enum Dither {
    /// Across the width of a letter's height, print has two or three strokes, and none between its lines.
    private static let leastStrokes = 2.9
    private static let smallestLetter = 10

    static func areas(in ink: InkRuns, size: PixelSize, letter: Int) -> [Box] {
        let side = 2 * letter
        guard letter >= smallestLetter, size.shorterSide >= side else { return [] }
        let grid = PixelSize(width: size.width / side + 1, height: size.height / side + 1)
        var counts = [Int](repeating: 0, count: grid.area)
        for run in ink.runs { counts[Int(run.row) / side * grid.width + Int(run.start) / side] += 1 }
        let patches = ConnectedComponents(grid: grid, bridging: 1) {
            Double(counts[$0]) >= leastStrokes * Double(2 * side)
        }
        return patches.all.filter { $0.area >= 3 }.compactMap {
            $0.box.magnified(side).expanded(x: side * 3 / 4, y: side * 3 / 4).intersection(size.box)
        }
    }
}
