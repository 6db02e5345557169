package import PlatenModel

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
    package init(among patches: [ConnectedComponents.Component]) {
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

    /// With across and down exchanged.
    package var transposed: Glyphs {
        Glyphs(boxes.map { Box(left: $0.top, top: $0.left, right: $0.bottom, bottom: $0.right) })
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

    /// How much stands in lines, on a page that is straight. It is weighted by size, since grain, and the holes in
    /// letters on an inverted page, pass for small letters.
    package var weightInLines: Double { Double(runs.filter { $0.count >= 3 }.joined().count) * (letterHeight ?? 0) }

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
