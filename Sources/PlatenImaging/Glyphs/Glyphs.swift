package import PlatenModel

/// The connected marks on a page that could be letters.
package struct Glyphs: Sendable {
    package let boxes: [Box]
    /// The median height of the marks, or nil if there are too few to tell.
    package let letterHeight: Double?

    /// Fewer marks of one size than this may be specks, and tell nothing about the print.
    private static let fewestMarks = 4

    package init(_ boxes: [Box]) {
        self.boxes = boxes
        letterHeight = boxes.count < Self.fewestMarks ? nil : boxes.map { Double($0.height) }.quantile(0.5)
    }

    /// The glyphs with across and down exchanged.
    package var transposed: Glyphs { Glyphs(boxes.map(\.transposed)) }

    /// The glyphs in other coordinates. A letter that is set straight gets no larger, as the box around its tilted
    /// box would.
    package func applying(_ transform: Transform) -> Glyphs {
        let scale = abs(transform.determinant).squareRoot()
        let isSideways = abs(transform.b) > abs(transform.a)
        return Glyphs(
            boxes.map { box in
                let center = transform.apply(to: box.center)
                let size = isSideways ? box.size.transposed : box.size
                return Rectangle(center.x, center.y, center.x, center.y)
                    .expanded(x: Double(size.width) * scale / 2, y: Double(size.height) * scale / 2).box
            })
    }
}

/// Picking the letters from all of a page's marks.
extension Glyphs {
    /// A mark with less of its box inked is a frame or a drawing.
    package static let leastFill = 0.17
    /// In pixels. A shorter mark is a speck at any resolution.
    private static let shortestMark = 4
    /// A mark that is more times as long as it is thick is a rule.
    private static let largestElongation = 12
    /// The letters of one font, with and without ascenders, differ in size by up to this factor.
    private static let sizeSpread = Ratio(3, 2)
    /// In pixels. Up to this size marks count by their area, and beyond it by their length, so that a few large ones
    /// do not outweigh the text.
    private static let largestSizeCountedByArea = 16
    /// In typical sizes. What is shorter is punctuation or dust.
    private static let shortestLetter = Ratio(2, 5)
    /// In typical sizes. What is thicker is a picture, and not a heading's letter.
    private static let thickestLetter = 4

    /// Picks the letters from all of a page's components.
    ///
    /// Specks and halftone dots can outnumber letters a hundred times, and a picture can outweigh them, so the
    /// typical size is the one that holds the most area among marks of moderate size and shape.
    package init(among components: [ConnectedComponents.Component]) {
        let plausible = components.filter { $0.fill > Self.leastFill }.map(\.box).filter { box in
            let length = max(box.width, box.height)
            return length >= Self.shortestMark && length <= Self.largestElongation * min(box.width, box.height)
        }
        let typical = Self.typicalSize(of: plausible)
        self.init(
            plausible.filter { box in
                max(box.width, box.height) >= Self.shortestLetter * typical
                    && min(box.width, box.height) <= Self.thickestLetter * typical
            })
    }

    /// The length beyond which a mark of this thickness is a whole word, whose letters touch in a coarse scan.
    package static func longestLetter(ofThickness thickness: Int) -> Int { 2 * thickness + 2 }

    private static func typicalSize(of marks: [Box]) -> Int {
        // The length of a whole word says nothing about its letters.
        let sizes = marks.map { min(max($0.width, $0.height), longestLetter(ofThickness: min($0.width, $0.height))) }
            .sorted()
        var bestSize = 0
        var bestWeight = 0
        // The sizes in `first..<end` are similar to the candidate.
        var first = 0
        var end = 0
        for candidate in Set(sizes).sorted() {
            while candidate > sizeSpread * sizes[first] { first += 1 }
            while end < sizes.count, sizes[end] <= sizeSpread * candidate { end += 1 }
            guard end - first >= fewestMarks else { continue }
            let weight = (end - first) * candidate * min(candidate, largestSizeCountedByArea)
            if weight > bestWeight {
                bestSize = candidate
                bestWeight = weight
            }
        }
        return bestSize
    }
}
