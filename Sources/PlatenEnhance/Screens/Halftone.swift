import PlatenImaging
import PlatenModel

/// Finds the areas whose pattern is too fine to be print: halftone screens, error diffusion, noise, and the nets of
/// hairlines on security paper.
///
/// It needs no letter height, which such patterns would falsify. It counts spots, which are components and the holes in
/// them, so that dark shades are found as well as light ones.
struct Halftone {
    /// A part of the page that one pattern covers.
    struct Area {
        let parts: [Box]
        /// The radius of the blur which turns the pattern into gray.
        let radius: Int

        func liesMostly(in boxes: [Box]) -> Bool { Halftone.lie(parts, mostlyIn: boxes) }
    }

    private let components: ConnectedComponents
    private let size: PixelSize
    /// A cell's side in pixels.
    private let side: Int
    private let grid: PixelSize

    /// The page is judged in about this many square cells. On A4 they are 3 mm wide.
    private static let cellCount = 7000.0
    /// In pixels. A smaller cell has no room for enough spots.
    private static let smallestCell = 24
    /// A screen of 60 lines an inch has this many in a cell of an A4 page. The smallest print has half as many.
    private static let leastSpotsInCell = 48
    /// Fewer crowded cells together are a stain, a stamp or a square barcode.
    private static let leastCellsInArea = 40
    /// Fewer spots than this neither outweigh a page's letters nor take long.
    private static let leastSpotsOnPage = 20000
    /// No table has as many cells as a net has holes, or cells so small.
    private static let leastHolesInNet = 5000
    private static let leastNetHolesInCell = 3
    /// A hairline's width is less than this share of a cell's, which on A4 is 0.2 mm.
    private static let widestHairline = 0.07
    /// Two ways of finding one area draw its edge differently, and share this much of it.
    private static let leastShareInside = 0.8

    static func areas(in components: ConnectedComponents, on size: PixelSize) -> [Area] {
        guard components.all.count + components.holes.count >= leastHolesInNet else { return [] }
        let side = max(smallestCell, Int((Double(size.area) / cellCount).squareRoot()))
        let halftone = Halftone(components: components, size: size, side: side, grid: size.inTiles(of: side))
        let screens = halftone.screens
        return screens + halftone.nets(outside: screens.flatMap(\.parts))
    }

    private var screens: [Area] {
        var spots = holesInCells { _ in true }
        for component in components.all {
            spots[component.box.top / side * grid.width + component.box.left / side] += 1
        }
        let clusters = clusters(of: spots, atLeast: Self.leastSpotsInCell)
        let counts = clusters.map { cluster in
            cluster.runs.flatMap { run in (run.start..<run.end).map { spots[Int(run.row) * grid.width + Int($0)] } }
        }
        guard counts.joined().reduce(0, +) >= Self.leastSpotsOnPage else { return [] }
        return zip(clusters, counts).map { cluster, counts in
            let pitch = Double(side) / Double(counts.quantile(0.5) ?? Self.leastSpotsInCell).squareRoot()
            return Area(parts: parts(of: cluster), radius: max(1, Int(pitch / 2)))
        }
    }

    /// The darker shades of a screen are nets too, and must not be blurred twice.
    private func nets(outside screens: [Box]) -> [Area] {
        var holeCounts: [Int32: Int] = [:]
        for hole in components.holes { holeCounts[components.labels[Int(hole)], default: 0] += 1 }
        return holeCounts.filter { $0.value >= Self.leastHolesInNet }.keys.sorted().flatMap { net -> [Area] in
            let regions = clusters(of: holesInCells { $0 == net }, atLeast: Self.leastNetHolesInCell).map(parts)
                .filter { !Self.lie($0, mostlyIn: screens) }
            guard !regions.isEmpty else { return [] }
            let width = lineWidth(ofComponent: Int(net))
            guard width <= Self.widestHairline * Double(side) else { return [] }
            return regions.map { Area(parts: $0, radius: Int(width.rounded(.up))) }
        }
    }

    /// The ink divided by the length of its lines, which its left edges give down the page and its upper ones across.
    private func lineWidth(ofComponent component: Int) -> Double {
        let ink = components.ink { $1 == component }
        let down = Double(ink.runs.count)
        let across = Double(ink.subtracting(ink.moved(down: 1)).runs.reduce(0) { $0 + $1.length })
        return Double(components.all[component].area) / (down * down + across * across).squareRoot()
    }

    private func holesInCells(ofComponents isCounted: (Int32) -> Bool) -> [Int] {
        var counts = [Int](repeating: 0, count: grid.area)
        for hole in components.holes where isCounted(components.labels[Int(hole)]) {
            let run = components.ink.runs[Int(hole)]
            counts[Int(run.row) / side * grid.width + Int(run.start) / side] += 1
        }
        return counts
    }

    /// The larger groups of cells whose count reaches `least`.
    private func clusters(of counts: [Int], atLeast least: Int) -> [InkRuns] {
        let groups = ConnectedComponents(grid: grid, bridging: 1) { counts[$0] >= least }
        return groups.all.indices.filter { groups.all[$0].area >= Self.leastCellsInArea }.map { group in
            groups.ink { $1 == group }
        }
    }

    /// With a cell more on each side, since a pattern's edge runs through cells that it fills only in part.
    private func parts(of cells: InkRuns) -> [Box] {
        cells.thickened(x: 1).thickened(y: 1).runs.compactMap { $0.box.magnified(side).intersection(size.box) }
    }

    private static func lie(_ parts: [Box], mostlyIn boxes: [Box]) -> Bool {
        var inside = 0
        for part in parts {
            let shared = boxes.reduce(0) { $0 + ($1.intersection(part)?.area ?? 0) }
            inside += min(part.area, shared)
        }
        return Double(inside) >= leastShareInside * Double(parts.reduce(0) { $0 + $1.area })
    }
}
