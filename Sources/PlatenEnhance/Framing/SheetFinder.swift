import PlatenImaging
import PlatenModel

/// Finds a light sheet on a darker background.
struct SheetFinder {
    /// In pixels. The longer side of the picture that it wants, at which print has melted into the paper.
    static let workingSide = 480.0

    private let image: Raster

    /// The quantiles that stand for the background and for the sheet, less shadows and glints.
    private static let darkQuantile = 0.03
    private static let lightQuantile = 0.97
    /// A shadow can make part of the sheet darker than part of the table, so the range between them is cut into this
    /// many steps, and each is tried as a threshold.
    private static let thresholdSteps = 12
    /// Shares of the picture. A smaller area is a glint, and a larger one needs no cropping.
    private static let plausibleShares = 0.08...0.96
    /// A shape whose four corners enclose more than this many times its hull is no quadrilateral.
    private static let largestAreaOverHull = 1.06
    /// A sheet is light over more than this share of it, even with pictures on it.
    private static let leastLightShare = 0.6
    /// Gray levels by which the sheet must stand out along most of each side.
    private static let leastContrast = 18.0
    /// "Most of a side" leaves out this share, where a shadow or a finger may lie.
    private static let weakShareOfSide = 0.25
    /// In pixels. Contrast is taken this far to each side of the outline, clear of its blur.
    private static let probeDistance = 4.0
    /// A side is cut into this many steps, and probed at those that are clear of its corners.
    private static let stepsAlongSide = 31.0
    private static let probedSteps = 2..<30
    /// A side with fewer probes inside the picture runs along its edge.
    private static let leastProbes = 10

    init(_ smallGray: Raster) {
        image = smallGray
    }

    /// The outline of the sheet: of those that stand out clearly, the one with the most contrast and area.
    var sheet: Quadrilateral? {
        let histogram = Histogram(image)
        let dark = histogram.quantile(Self.darkQuantile)
        let light = histogram.quantile(Self.lightQuantile)
        let negative = image.inverted
        let candidates = (1..<Self.thresholdSteps).compactMap { step -> (outline: Quadrilateral, score: Double)? in
            let threshold = dark + (light - dark) * step / Self.thresholdSteps
            let lightAreas = ConnectedComponents(InkRuns(negative, below: 255 - threshold))
            guard let outline = outline(ofLargestOf: lightAreas) else { return nil }
            let contrast = contrast(along: outline)
            return contrast >= Self.leastContrast ? (outline, contrast * outline.corners.signedArea) : nil
        }
        return candidates.max { $0.score < $1.score }?.outline
    }

    private func outline(ofLargestOf areas: ConnectedComponents) -> Quadrilateral? {
        guard let largest = areas.all.indices.max(by: { areas.all[$0].area < areas.all[$1].area }) else { return nil }
        let rows = Dictionary(grouping: areas.ink { _, label in label == largest }.runs, by: \.row)
        let rowEnds = rows.sorted { $0.key < $1.key }.flatMap { row, runs -> [Point] in
            guard let first = runs.first, let last = runs.last else { return [] }
            return [first.start, last.end].map { Point(x: Double($0), y: Double(row) + 0.5) }
        }
        let hull = rowEnds.convexHull
        guard let corners = Quadrilateral.corners(enclosing: hull) else { return nil }
        let area = corners.signedArea
        guard Self.plausibleShares.contains(area / Double(image.size.area)),
            area < Self.largestAreaOverHull * hull.signedArea,
            Double(areas.all[largest].area) > Self.leastLightShare * area
        else { return nil }
        return Quadrilateral(corners)
    }

    /// How much lighter it is just inside than just outside, along the weakest side. A side that runs along the
    /// picture's edge says nothing, and at least two must not.
    private func contrast(along outline: Quadrilateral) -> Double {
        let sides = outline.sides.compactMap { contrast(from: $0.from, to: $0.to) }
        return sides.count < 2 ? 0 : sides.min() ?? 0
    }

    private func contrast(from start: Point, to end: Point) -> Double? {
        let length = max(1, start.distance(to: end))
        let inward = Point(
            x: Self.probeDistance * (start.y - end.y) / length, y: Self.probeDistance * (end.x - start.x) / length)
        let differences = Self.probedSteps.compactMap { step -> Double? in
            let x = start.x + (end.x - start.x) * Double(step) / Self.stepsAlongSide
            let y = start.y + (end.y - start.y) * Double(step) / Self.stepsAlongSide
            guard let inside = image.level(at: Point(x: x + inward.x, y: y + inward.y)),
                let outside = image.level(at: Point(x: x - inward.x, y: y - inward.y))
            else { return nil }
            return Double(inside) - Double(outside)
        }
        return differences.count < Self.leastProbes ? nil : differences.quantile(Self.weakShareOfSide)
    }
}
