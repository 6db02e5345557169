package import PlatenModel

/// The connected components of some ink. Unlike Leptonica's, they keep their runs and can bridge gaps.
package struct ConnectedComponents: Sendable {
    package struct Component: Sendable {
        private var left = Int32.max
        private var top = Int32.max
        private var right = Int32.min
        private var bottom = Int32.min
        /// The number of its pixels.
        package private(set) var area = 0

        /// A component with no ink yet.
        init() {}

        package var box: Box { Box(left: Int(left), top: Int(top), right: Int(right), bottom: Int(bottom)) }
        /// The share of its box that is ink.
        package var fill: Double { Double(area) / Double(box.area) }

        mutating func add(_ run: InkRuns.Run) {
            left = min(left, run.start)
            right = max(right, run.end)
            top = min(top, run.row)
            bottom = max(bottom, run.row + 1)
            area += run.length
        }
    }

    package let ink: InkRuns
    package private(set) var all: [Component] = []
    /// For each run, the index of its component.
    package private(set) var labels: [Int32]
    /// For each hole in a component, the index of the run that starts at its lower right. None where gaps are bridged.
    package private(set) var holes: [Int32] = []

    /// - Parameter gap: Ink with no more than this many pixels of paper between counts as connected.
    package init(_ ink: InkRuns, bridging gap: Int = 0) {
        self.ink = ink
        labels = Self.parents(of: ink.runs, reach: Int32(gap), holes: &holes)
        // A run's parent comes before it, and has its number by then.
        for (index, run) in ink.runs.enumerated() {
            let parent = Int(labels[index])
            labels[index] = parent == index ? Int32(all.count) : labels[parent]
            if parent == index { all.append(Component()) }
            all[Int(labels[index])].add(run)
        }
    }

    /// The components of those cells of a coarse grid for which `isInk` holds, given their place row by row.
    package init(grid: PixelSize, bridging gap: Int = 0, isInk: (Int) -> Bool) {
        let cells = Raster(size: grid, bytes: (0..<grid.area).map { isInk($0) ? 0 : 255 })
        self.init(InkRuns(cells, below: 128), bridging: gap)
    }

    package var boxes: [Box] { all.map(\.box) }

    /// The runs for which `isKept` holds, given their component's index.
    package func ink(where isKept: (InkRuns.Run, Int) -> Bool) -> InkRuns {
        InkRuns(zip(ink.runs, labels).compactMap { isKept($0, Int($1)) ? $0 : nil })
    }

    /// Union-find over the runs that touch. A run that joins two parts of one component closes a hole.
    private static func parents(of runs: [InkRuns.Run], reach: Int32, holes: inout [Int32]) -> [Int32] {
        var parents = Array(0..<Int32(runs.count))
        // Runs in one row never touch, so their own row matters only where gaps are bridged.
        let nearestRow: Int32 = reach > 0 ? 0 : 1
        runs.withUnsafeBufferPointer { runs in
            parents.withUnsafeMutableBufferPointer { parents in
                for distance in nearestRow...reach + 1 {
                    join(runs, rowsApart: distance, reach: reach, parents: parents, holes: &holes)
                }
            }
        }
        return parents
    }

    private static func join(
        _ runs: UnsafeBufferPointer<InkRuns.Run>, rowsApart distance: Int32, reach: Int32,
        parents: UnsafeMutableBufferPointer<Int32>, holes: inout [Int32]
    ) {
        func root(_ index: Int) -> Int {
            var index = index
            while case let parent = Int(parents[index]), parent != index {
                parents[index] = parents[parent]
                index = parent
            }
            return index
        }
        var first = 0
        for index in runs.indices {
            let run = runs[index]
            let row = run.row - distance
            let start = run.start - reach
            while first < index, runs[first].row < row || (runs[first].row == row && runs[first].end < start) {
                first += 1
            }
            var other = first
            while other < index, runs[other].row == row, runs[other].start <= run.end + reach {
                let otherRoot = root(other)
                let ownRoot = root(index)
                if otherRoot == ownRoot, reach == 0 { holes.append(Int32(other)) }
                parents[max(otherRoot, ownRoot)] = Int32(truncatingIfNeeded: min(otherRoot, ownRoot))
                other += 1
            }
        }
    }
}
