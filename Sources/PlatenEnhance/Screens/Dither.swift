import PlatenImaging
import PlatenModel

/// Finds the shading that a scan in black and white has turned into dots. It looks on a grid of two letter heights,
/// so that a cell in print holds the space between two lines too.
enum Dither {
    /// Across the width of a letter's height, print has two or three strokes, and none between its lines.
    private static let leastStrokes = 2.9
    /// In pixels. The strokes of a lower letter are as fine as any dither.
    private static let lowestLetter = 10
    /// Fewer crowded cells together may be a word in narrow type.
    private static let leastCells = 3
    /// In cells. This much is added around an area, since its edge runs through cells that it fills only in part.
    private static let margin = Ratio(3, 4)

    static func areas(in ink: InkRuns, size: PixelSize, letterHeight: Int) -> [Box] {
        let side = 2 * letterHeight
        guard letterHeight >= lowestLetter, size.shorterSide >= side else { return [] }
        let grid = PixelSize(width: size.width / side + 1, height: size.height / side + 1)
        var runsInCell = [Int](repeating: 0, count: grid.area)
        for run in ink.runs { runsInCell[Int(run.row) / side * grid.width + Int(run.start) / side] += 1 }
        let leastRuns = leastStrokes * Double(2 * side)
        let areas = ConnectedComponents(grid: grid, bridging: 1) { Double(runsInCell[$0]) >= leastRuns }
        return areas.all.filter { $0.area >= leastCells }.compactMap {
            $0.box.magnified(side).expanded(x: margin.of(side), y: margin.of(side)).intersection(size.box)
        }
    }
}
