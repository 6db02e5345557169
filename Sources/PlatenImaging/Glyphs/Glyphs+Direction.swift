package import PlatenModel

/// Which way the letters run.
extension Glyphs {
    /// The turn, to half a degree and up to 45, after which the letters fall most sharply into rows.
    package var roughSkew: Angle {
        let centers = stride(from: 0, to: boxes.count, by: boxes.count / 3000 + 1).map { boxes[$0].center }
        guard let letterHeight, let extent = Box(around: boxes) else { return .zero }
        let rowHeight = max(1, letterHeight / 2)
        let reach = Double(extent.width + extent.height)
        var best = (angle: Angle.zero, sharpness: 0)
        for step in (0...90).flatMap({ [$0, -$0] }) {
            let angle = Angle(degrees: Double(step) / 2)
            let turn = Transform.turn(angle, about: extent.center, to: Point(x: 0, y: reach))
            var rows = [Int](repeating: 0, count: Int(2 * reach / rowHeight) + 2)
            for center in centers { rows[Int(turn.apply(to: center).y / rowHeight)] += 1 }
            let sharpness = zip(rows, rows.dropFirst(2)).reduce(0) { $0 + ($1.0 - $1.1) * ($1.0 - $1.1) }
            if sharpness > best.sharpness { best = (angle, sharpness) }
        }
        return best.angle
    }

    /// The turn that levels the runs of a page that is nearly straight. It needs only a few words.
    package var slopeOfRuns: Angle? {
        let slopes = runs.filter { $0.count >= 5 }.flatMap { run in
            // Pairs far apart give the slope most exactly, and the median passes over those with a descender.
            zip(run, run.dropFirst(run.count / 2)).flatMap { first, second in
                let step = Point(x: second.center.x - first.center.x, y: Double(second.bottom - first.bottom))
                return repeatElement(-Angle(toward: step).degrees, count: max(0, Int(step.x)) / max(1, first.height))
            }
        }
        return slopes.count < 30 ? nil : slopes.quantile(0.5).map(Angle.init(degrees:))
    }

    /// Whether lines seem to run up and down. A letter's nearest neighbour is mostly in its own line.
    package var seemSideways: Bool {
        let centers = boxes.map(\.center).sorted { $0.x < $1.x }
        let reach = 2.5 * (boxes.map { Double(max($0.width, $0.height)) }.quantile(0.5) ?? 0)
        // In a coarse scan the letters of a word touch, and the word's own shape tells more.
        let thickness = boxes.map { min($0.width, $0.height) }.quantile(0.5) ?? 0
        let words = boxes.filter {
            min($0.width, $0.height) >= thickness && max($0.width, $0.height) > 2 * min($0.width, $0.height) + 2
        }
        let lean = words.reduce(0) { $0 + 2 * ($1.height / $1.width - $1.width / $1.height) }
        var votes = lean / (centers.count / 2000 + 1)
        for index in stride(from: 0, to: centers.count, by: centers.count / 2000 + 1) {
            guard let neighbour = Self.nearest(to: index, in: centers, within: reach) else { continue }
            votes += abs(neighbour.y - centers[index].y) > abs(neighbour.x - centers[index].x) ? 1 : -1
        }
        return votes > 0
    }

    private static func nearest(to index: Int, in centers: [Point], within reach: Double) -> Point? {
        var best: (point: Point?, squared: Double) = (nil, reach * reach)
        for step in [-1, 1] {
            for other in stride(from: index + step, through: step < 0 ? 0 : centers.count - 1, by: step) {
                let (across, down) = (centers[other].x - centers[index].x, centers[other].y - centers[index].y)
                if across * across > best.squared { break }
                if across * across + down * down < best.squared {
                    best = (centers[other], across * across + down * down)
                }
            }
        }
        return best.point
    }
}
