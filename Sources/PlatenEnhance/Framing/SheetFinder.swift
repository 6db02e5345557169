import PlatenImaging
import PlatenModel

/// Finds a light sheet on a darker ground.
struct SheetFinder {
    /// The longer side of the picture that it wants.
    static let workingSide = 480.0

    private let image: Raster

    /// Shares of the picture. A smaller patch is a glint, and a larger one needs no cropping.
    private static let plausibleShares = 0.08...0.96
    /// Gray levels by which the sheet must stand out along most of each side.
    private static let leastContrast = 18.0

    init(_ smallGray: Raster) {
        image = smallGray
    }

    /// A shadow can make part of the sheet darker than part of the table, so several thresholds are tried.
    var sheet: Quadrilateral? {
        let levels = Histogram(image)
        let (dark, light) = (levels[rank: 0.03], levels[rank: 0.97])
        let negative = image.inverted
        let found = (1...11).compactMap {
            outline(of: ConnectedComponents(InkRuns(negative, below: 255 - dark - (light - dark) * $0 / 12)))
        }
        return found.map { (outline: $0, contrast: contrast(along: $0)) }.filter { $0.contrast >= Self.leastContrast }
            .max { $0.contrast * $0.outline.corners.signedArea < $1.contrast * $1.outline.corners.signedArea }?.outline
    }

    private func outline(of patches: ConnectedComponents) -> Quadrilateral? {
        guard let largest = patches.all.indices.max(by: { patches.all[$0].area < patches.all[$1].area }) else {
            return nil
        }
        let rows = Dictionary(grouping: patches.ink { $1 == largest }.runs, by: \.row).sorted { $0.key < $1.key }
        let ends = rows.flatMap { row, runs in
            [runs.first?.start, runs.last?.end].compactMap { $0.map { Point(x: Double($0), y: Double(row) + 0.5) } }
        }
        let hull = ends.convexHull
        guard let corners = Self.corners(of: hull), case let area = corners.signedArea,
            Self.plausibleShares.contains(area / Double(image.size.area)), area < 1.06 * hull.signedArea,
            Double(patches.all[largest].area) > 0.6 * area
        else { return nil }
        return Quadrilateral(corners)
    }

    /// Takes out one side after another, each time by extending its two neighbours to where they meet, and always
    /// the side that adds the least area. So a rounded or folded corner comes out where it would have been.
    private static func corners(of hull: [Point]) -> [Point]? {
        var corners = hull
        while corners.count > 4 {
            let count = corners.count
            let choices = corners.indices.compactMap { index -> (index: Int, meeting: Point, added: Double)? in
                let (a, b, c, d) = (
                    corners[(index + count - 1) % count], corners[index], corners[(index + 1) % count],
                    corners[(index + 2) % count]
                )
                let turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x)
                guard turn > 1e-9 else { return nil }
                let along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn
                let meeting = Point(x: a.x + along * (b.x - a.x), y: a.y + along * (b.y - a.y))
                return (index, meeting, abs([b, meeting, c].signedArea))
            }
            guard let best = choices.min(by: { $0.added < $1.added }) else { return nil }
            corners[best.index] = best.meeting
            corners.remove(at: (best.index + 1) % count)
        }
        return corners.count == 4 ? corners : nil
    }

    /// How much lighter it is just inside than just outside, along the weakest side. A side that runs along the
    /// picture's edge says nothing, and at least two must not.
    private func contrast(along outline: Quadrilateral) -> Double {
        let sides = outline.sides.compactMap { from, to -> Double? in
            let length = max(1, from.distance(to: to))
            let inward = Point(x: 4 * (from.y - to.y) / length, y: 4 * (to.x - from.x) / length)
            let steps = (2..<30).compactMap { step -> Double? in
                let (x, y) = (
                    from.x + (to.x - from.x) * Double(step) / 31, from.y + (to.y - from.y) * Double(step) / 31
                )
                return level(x + inward.x, y + inward.y).flatMap { inside in
                    level(x - inward.x, y - inward.y).map { inside - $0 }
                }
            }
            return steps.count < 10 ? nil : steps.quantile(0.25)
        }
        return sides.count < 2 ? 0 : sides.min() ?? 0
    }

    private func level(_ x: Double, _ y: Double) -> Double? { image.level(at: Point(x: x, y: y)).map(Double.init) }
}
