import PlatenModel

/// Finds the dark areas that may hold light text. It looks on a grid of half a letter's height, where the rules that
/// hang on a panel are too thin to show.
enum PanelFinder {
    /// In pixels. A thick rule could fill a smaller cell.
    private static let smallestCell = 4
    /// A cell with this much ink is dark, though a light stroke may cross it.
    private static let leastInkInCell = Ratio(3, 5)
    /// In cells. A smaller area has no room for a word.
    private static let leastWidth = 5
    private static let leastHeight = 3
    /// An area with no more of its cells dark is a thick frame.
    private static let frameFill = 0.45

    static func panels(in ink: InkRuns, size: PixelSize, letterHeight: Int) -> [Box] {
        let side = max(smallestCell, letterHeight / 2)
        let grid = PixelSize(width: size.width / side + 1, height: size.height / side + 1)
        var inkInCell = [Int](repeating: 0, count: grid.area)
        for run in ink.runs {
            let start = Int(run.start)
            let end = Int(run.end)
            let firstCellOfRow = Int(run.row) / side * grid.width
            for column in start / side...(end - 1) / side {
                inkInCell[firstCellOfRow + column] += min(end, (column + 1) * side) - max(start, column * side)
            }
        }
        let leastInk = leastInkInCell * (side * side)
        return ConnectedComponents(grid: grid) { inkInCell[$0] >= leastInk }.all
            .filter { $0.box.width >= leastWidth && $0.box.height >= leastHeight && $0.fill > frameFill }
            .compactMap { $0.box.magnified(side).intersection(size.box) }
    }
}
