package import PlatenModel

/// Finds dots that lie evenly over an area, at any pitch and angle: a coarse halftone, a tint or a pattern.
///
/// Such an area has a few dots, and nothing else, in each cell of a grid that is about as fine as their pitch. No
/// print has, not even that of a pin printer, whose dots crowd into letters and leave the space between lines empty.
package struct DotScreen {
    private let side: Int
    private let grid: PixelSize
    private var dotCounts: [Int]
    private var dotAreas: [Int]
    private var hasOtherMarks: [Bool]

    /// Fewer dots than this neither outweigh a page's letters nor take long.
    private static let leastDots = 2000
    /// A diamond fills half of its box, and a disc three quarters.
    private static let leastFill = 0.5
    /// The grids that are tried, in cells along the page's longer side. Each is finer than the last by half.
    private static let gridLengths = [40, 60, 90, 135, 200, 300]
    /// In pixels.
    private static let smallestCell = 6
    /// On the grid that suits it best, a screen has up to four dots in a cell, and more only where some are broken.
    private static let dotsInPureCell = 1...4
    private static let dotsInCell = 1...6
    /// A cell is judged with those that are up to this many cells away, which makes 25.
    private static let reach = 2
    /// So many of the 25 have only dots in the heart of a screen. At its edges and under text, fewer have any.
    private static let leastPureCells = 24
    private static let leastDottedCells = 15
    /// A smaller heart can come about by chance.
    private static let leastCellsInHeart = 10
    /// A round mark with more than so many times the ink of the dots around it is a bold letter on the screen.
    private static let largestDotRatio = 3

    /// For each patch, whether it is a dot of a screen.
    package static func dots(among patches: [ConnectedComponents.Component], on size: PixelSize) -> [Bool] {
        var found = [Bool](repeating: false, count: patches.count)
        let isDot = patches.map(isDot)
        guard isDot.count(where: \.self) >= leastDots else { return found }
        for side in gridLengths.map({ size.longerSide / $0 }) where side >= smallestCell {
            let screen = DotScreen(patches, isDot: isDot, side: side, size: size)
            let covered = screen.coveredCells
            for index in patches.indices where isDot[index] && covered[screen.cell(of: patches[index])] {
                found[index] = found[index] || screen.isOfUsualSize(patches[index])
            }
        }
        return found.count(where: \.self) >= leastDots ? found : found.map { _ in false }
    }

    private static func isDot(_ patch: ConnectedComponents.Component) -> Bool {
        let size = patch.box.size
        return patch.fill >= leastFill && 2 * size.longerSide <= 3 * size.shorterSide + 2
    }

    private init(_ patches: [ConnectedComponents.Component], isDot: [Bool], side: Int, size: PixelSize) {
        self.side = side
        grid = size.inTiles(of: side)
        dotCounts = Array(repeating: 0, count: grid.area)
        dotAreas = dotCounts
        hasOtherMarks = Array(repeating: false, count: grid.area)
        for (patch, isDot) in zip(patches, isDot) {
            if isDot {
                dotCounts[cell(of: patch)] += 1
                dotAreas[cell(of: patch)] += patch.area
            } else {
                hasOtherMarks[cell(of: patch)] = true
            }
        }
    }

    private func cell(of patch: ConnectedComponents.Component) -> Int {
        Int(patch.box.center.y) / side * grid.width + Int(patch.box.center.x) / side
    }

    private func isOfUsualSize(_ dot: ConnectedComponents.Component) -> Bool {
        let count = sum(around: cell(of: dot)) { dotCounts[$0] }
        let area = sum(around: cell(of: dot)) { dotAreas[$0] }
        return dot.area * count <= Self.largestDotRatio * area
    }

    /// The cells of those dotted areas that have a heart of nothing but dots.
    private var coveredCells: [Bool] {
        let isDotted = dotCounts.map(Self.dotsInCell.contains)
        let isPure = zip(dotCounts, hasOtherMarks).map { Self.dotsInPureCell.contains($0) && !$1 }
        let areas = ConnectedComponents(grid: grid) { count(isDotted, around: $0) >= Self.leastDottedCells }
        var heartSizes = [Int](repeating: 0, count: areas.all.count)
        for (run, area) in zip(areas.ink.runs, areas.owners) {
            heartSizes[Int(area)] += cells(in: run).count { count(isPure, around: $0) >= Self.leastPureCells }
        }
        var covered = [Bool](repeating: false, count: grid.area)
        for run in areas.ink(where: { heartSizes[$1] >= Self.leastCellsInHeart }).runs {
            for cell in cells(in: run) { covered[cell] = true }
        }
        return covered
    }

    private func cells(in run: InkRuns.Run) -> Range<Int> {
        let first = Int(run.row) * grid.width + Int(run.start)
        return first..<first + run.length
    }

    private func count(_ isCounted: [Bool], around cell: Int) -> Int { sum(around: cell) { isCounted[$0] ? 1 : 0 } }

    private func sum(around cell: Int, of value: (Int) -> Int) -> Int {
        let (row, column) = cell.quotientAndRemainder(dividingBy: grid.width)
        var sum = 0
        for y in max(0, row - Self.reach)...min(grid.height - 1, row + Self.reach) {
            for x in max(0, column - Self.reach)...min(grid.width - 1, column + Self.reach) {
                sum += value(y * grid.width + x)
            }
        }
        return sum
    }
}
