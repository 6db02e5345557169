package import PlatenModel

/// Finds dots that lie evenly over an area, at any pitch and angle: a coarse halftone, a tint or a pattern.
///
/// Such an area has a few dots, and nothing else, in each cell of a grid that is about as fine as their pitch. No
/// print has, not even that of a pin printer, whose dots crowd into letters and leave the space between lines empty.
package struct DotScreen {
    private let cellSide: Int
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
    /// In pixels. A screen that needs smaller cells is fine enough to be blurred away.
    private static let smallestCell = 6
    /// On the grid that suits it best, a screen has up to four dots in a cell, and more only where some are broken.
    private static let dotsInPureCell = 1...4
    private static let dotsInCell = 1...6
    /// A cell is judged with those that are up to this many cells away, which makes 25.
    private static let reach = 2
    /// So many of the 25 have only dots in the core of a screen. At its edges and under text, fewer have any.
    private static let leastPureCells = 24
    private static let leastDottedCells = 15
    /// A smaller core can come about by chance.
    private static let leastCellsInCore = 10
    /// A round mark with more than so many times the ink of the dots around it is a bold letter on the screen.
    private static let largestDotRatio = 3
    /// A longer mark is a stroke. One pixel more is allowed, as a small dot is never quite round.
    private static let largestElongation = Ratio(3, 2)

    /// For each component, whether it is a dot of a screen.
    package static func dots(among components: [ConnectedComponents.Component], on size: PixelSize) -> [Bool] {
        var found = [Bool](repeating: false, count: components.count)
        let isDot = components.map(isDot)
        guard isDot.count(where: \.self) >= leastDots else { return found }
        for cellSide in gridLengths.map({ size.longerSide / $0 }) where cellSide >= smallestCell {
            let screen = DotScreen(components, isDot: isDot, cellSide: cellSide, size: size)
            let covered = screen.coveredCells
            for index in components.indices where isDot[index] && covered[screen.cell(of: components[index])] {
                found[index] = found[index] || screen.isOfUsualSize(components[index])
            }
        }
        return found.count(where: \.self) >= leastDots ? found : found.map { _ in false }
    }

    private static func isDot(_ component: ConnectedComponents.Component) -> Bool {
        let size = component.box.size
        return component.fill >= leastFill && size.longerSide - 1 <= largestElongation * size.shorterSide
    }

    private init(_ components: [ConnectedComponents.Component], isDot: [Bool], cellSide: Int, size: PixelSize) {
        self.cellSide = cellSide
        grid = size.inTiles(of: cellSide)
        dotCounts = Array(repeating: 0, count: grid.area)
        dotAreas = dotCounts
        hasOtherMarks = Array(repeating: false, count: grid.area)
        for (component, isDot) in zip(components, isDot) {
            if isDot {
                dotCounts[cell(of: component)] += 1
                dotAreas[cell(of: component)] += component.area
            } else {
                hasOtherMarks[cell(of: component)] = true
            }
        }
    }

    private func cell(of component: ConnectedComponents.Component) -> Int {
        Int(component.box.center.y) / cellSide * grid.width + Int(component.box.center.x) / cellSide
    }

    private func isOfUsualSize(_ dot: ConnectedComponents.Component) -> Bool {
        let count = sum(around: cell(of: dot)) { dotCounts[$0] }
        let area = sum(around: cell(of: dot)) { dotAreas[$0] }
        return dot.area * count <= Self.largestDotRatio * area
    }

    /// The cells of those dotted areas that have a core of nothing but dots.
    private var coveredCells: [Bool] {
        let isPure = zip(dotCounts, hasOtherMarks).map { Self.dotsInPureCell.contains($0) && !$1 }
        // At most one of the cells around a core's is not pure, so only a few need be counted to rule most pages out.
        let cores = isPure.indices.dropLast().count { cell in
            (isPure[cell] || isPure[cell + 1]) && count(isPure, around: cell) >= Self.leastPureCells
        }
        guard cores >= Self.leastCellsInCore else { return isPure.map { _ in false } }
        let isDotted = dotCounts.map(Self.dotsInCell.contains)
        let areas = ConnectedComponents(grid: grid) { count(isDotted, around: $0) >= Self.leastDottedCells }
        var coreSizes = [Int](repeating: 0, count: areas.all.count)
        for (run, area) in zip(areas.ink.runs, areas.labels) {
            coreSizes[Int(area)] += cells(in: run).count { count(isPure, around: $0) >= Self.leastPureCells }
        }
        var covered = [Bool](repeating: false, count: grid.area)
        for run in areas.ink(where: { coreSizes[$1] >= Self.leastCellsInCore }).runs {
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
