/// The connected marks on a page that could be letters.
package struct Glyphs: Sendable {
    package let boxes: [Box]
    /// The median height, or nil if there are too few marks to tell.
    package let letterHeight: Double?

    package init(_ boxes: [Box]) {
        self.boxes = boxes
        letterHeight = boxes.count < 4 ? nil : boxes.map { Double($0.height) }.quantile(0.5)
    }

    /// A mark with less of its box inked is a frame or a drawing.
    private static let leastFill = 0.17

    /// Picks the letters from all of a page's marks.
    ///
    /// Specks and halftone dots can outnumber letters a hundred times, and a picture can outweigh them, so the
    /// typical size is the one that holds the most area among marks of moderate size and shape.
    package init(among patches: [Patches.Patch]) {
        // In a coarse scan a whole word is one mark, and its length says nothing.
        func size(_ box: Box) -> Int { min(max(box.width, box.height), 2 * min(box.width, box.height) + 2) }
        let plausible = patches.filter { $0.fill > Self.leastFill }.map(\.box).filter {
            (4...12 * min($0.width, $0.height)).contains(max($0.width, $0.height))
        }
        let sizes = plausible.map(size).sorted()
        var best = (size: 0, weight: 0)
        var (first, last) = (0, 0)
        for candidate in Set(sizes).sorted() {
            while sizes[first] * 3 < candidate * 2 { first += 1 }
            while last < sizes.count, sizes[last] * 2 <= candidate * 3 { last += 1 }
            let weight = last - first >= 4 ? (last - first) * candidate * min(candidate, 16) : 0
            if weight > best.weight { best = (candidate, weight) }
        }
        self.init(
            plausible.filter {
                max($0.width, $0.height) * 5 >= best.size * 2 && min($0.width, $0.height) <= best.size * 4
            })
    }

    package func applying(_ transform: Transform) -> Glyphs {
        // A letter that is set straight gets no larger, as the box around its tilted box would.
        let stretch = abs(transform.determinant).squareRoot()
        let isSideways = abs(transform.b) > abs(transform.a)
        return Glyphs(
            boxes.map { box in
                let center = transform.apply(to: box.center)
                let (width, height) = isSideways ? (box.height, box.width) : (box.width, box.height)
                return Rectangle(center.x, center.y, center.x, center.y)
                    .expanded(x: Double(width) * stretch / 2, y: Double(height) * stretch / 2).box
            })
    }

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

    /// Runs of letters that stand side by side, on a page that is straight.
    package var runs: [[Box]] {
        var (open, closed) = ([[Box]](), [[Box]]())
        let widestGap = Int(nearest: 2 * (letterHeight ?? 0))
        for box in boxes.sorted(by: { $0.left < $1.left }) {
            let ended = open.partition { run in run.last.map { box.left - $0.right > max(widestGap, $0.height) } ?? true
            }
            closed += open[ended...]
            open.removeSubrange(ended...)
            let match = open.firstIndex { run in
                guard let last = run.last else { return false }
                let overlap = min(last.bottom, box.bottom) - max(last.top, box.top)
                return overlap * 2 > min(last.height, box.height)
                    && max(last.height, box.height) < 3 * min(last.height, box.height)
            }
            if let match { open[match].append(box) } else { open.append([box]) }
        }
        return closed + open
    }
}
