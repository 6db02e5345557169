package import PlatenModel

/// The connected patches of some ink. Unlike Leptonica's components, they keep their runs and can bridge gaps.
package struct ConnectedComponents: Sendable {
    package struct Component: Sendable {
        fileprivate var (left, top, right, bottom) = (Int32.max, Int32.max, Int32.min, Int32.min)
        /// The pixels of ink.
        package fileprivate(set) var area = 0

        package var box: Box { Box(left: Int(left), top: Int(top), right: Int(right), bottom: Int(bottom)) }
        package var fill: Double { Double(area) / Double(box.area) }

        package mutating func add(_ run: InkRuns.Run) {
            (left, right) = (min(left, run.start), max(right, run.end))
            (top, bottom) = (min(top, run.row), max(bottom, run.row + 1))
            area += run.length
        }
    }

    package let ink: InkRuns
    package private(set) var all: [Component] = []
    /// For each run, the index of its patch.
    package private(set) var owners: [Int32]
    /// For each hole in a patch, the index of the run that starts at its lower right. None where gaps are bridged.
    package private(set) var holes: [Int32] = []

    /// - Parameter gap: Ink with no more than this many pixels of paper between counts as connected.
    package init(_ ink: InkRuns, bridging gap: Int = 0) {
        self.ink = ink
        owners = Self.roots(of: ink.runs, reach: Int32(gap), holes: &holes)
        // A run's parent comes before it, and has its number by then.
        for (index, run) in ink.runs.enumerated() {
            let parent = Int(owners[index])
            owners[index] = parent == index ? Int32(all.count) : owners[parent]
            if parent == index { all.append(Component()) }
            all[Int(owners[index])].add(run)
        }
    }

    /// The patches of those cells of a coarse grid for which `isInk` holds, given their place row by row.
    package init(grid: PixelSize, bridging gap: Int = 0, isInk: (Int) -> Bool) {
        let cells = Raster(size: grid, bytes: (0..<grid.area).map { isInk($0) ? 0 : 255 })
        self.init(InkRuns(cells, below: 128), bridging: gap)
    }

    package var boxes: [Box] { all.map(\.box) }

    /// The runs for which `isKept` holds, given their patch's index.
    package func ink(where isKept: (InkRuns.Run, Int) -> Bool) -> InkRuns {
        InkRuns(zip(ink.runs, owners).compactMap { isKept($0, Int($1)) ? $0 : nil })
    }

    private static func roots(of runs: [InkRuns.Run], reach: Int32, holes: inout [Int32]) -> [Int32] {
        var parents = Array(0..<Int32(runs.count))
        func root(_ index: Int) -> Int {
            var index = index
            while case let parent = Int(parents[index]), parent != index {
                parents[index] = parents[parent]
                index = parent
            }
            return index
        }
        for distance in (reach > 0 ? 0 : 1)...reach + 1 {
            var first = 0
            for (index, run) in runs.enumerated() {
                let (row, start) = (run.row - distance, run.start - reach)
                while first < index, runs[first].row < row || (runs[first].row == row && runs[first].end < start) {
                    first += 1
                }
                var other = first
                while other < index, runs[other].row == row, runs[other].start <= run.end + reach {
                    let (one, two) = (root(other), root(index))
                    if one == two, reach == 0 { holes.append(Int32(other)) }
                    parents[max(one, two)] = Int32(min(one, two))
                    other += 1
                }
            }
        }
        return parents
    }
}
