import PlatenModel

/// Tells how the rows of a page look, beside its body text.
struct Typography {
    /// The size of the body text.
    let em: Em
    private let surface: PageSurface
    private let strayMarks: Marks
    private let rules: Rules
    /// The width of the body text's strokes in pixels.
    private let bodyStroke: Double?

    /// So many words of a row are measured, and so many fragments for the body text.
    private static let sampledWords = 4
    private static let sampledFragments = 16
    /// The body text is at this quantile of the weights, since a page may have much in bold and has little in thin type.
    private static let bodyQuantile = 0.35
    /// Bold strokes are this many times as wide as regular ones of the same size, even in a blurred scan.
    private static let leastBoldness = 1.2
    /// Of the body text's size: what is clearly larger, and how much what is estimated for body text differs from it.
    private static let largeType = 1.35
    private static let sizeTolerance = 0.15
    /// In ems: how far before its row a bullet stands, how far above the baseline, and how large it is.
    private static let bulletDistances = 0.15...3.5
    private static let bulletRises = 0.08...0.6
    private static let bulletSizes = 0.17...0.9

    init(of fragments: [Fragment], on surface: PageSurface, strayMarks: Marks, rules: Rules, em: Em) {
        self.em = em
        self.surface = surface
        self.strayMarks = strayMarks
        self.rules = rules
        let body = fragments.filter { abs($0.em / em - 1) < Self.sizeTolerance && $0.words.count > 2 }
        bodyStroke = body.sample(Self.sampledFragments)
            .compactMap { $0.words.sample(Self.sampledWords).compactMap(surface.strokeWidth).quantile(0.5) }
            .quantile(Self.bodyQuantile)
    }

    func styled(_ rows: [PrintedRow]) -> [StyledRow] {
        rows.indices.map { index in
            var row = StyledRow(rows[index])
            row.isBold = isBold(rows[index])
            row.isLarge = row.em / em >= Self.largeType
            row.hasBullet = hasBullet(rows[index])
            row.isUnderRule =
                index > 0
                && !rules.across(below: rows[index - 1].box, above: row.box)
                    .allSatisfy { $0.overlap(across: row.box) <= 0 }
            return row
        }
    }

    /// Larger type has wider strokes, though less so than its size says.
    private func isBold(_ row: PrintedRow) -> Bool {
        guard let bodyStroke else { return false }
        let least = Self.leastBoldness * bodyStroke * (row.em / em).squareRoot()
        let words = row.words.filter { $0.text.utf8.count > 2 && $0.text.contains(where: \.isLetter) }
        let widths = words.sample(Self.sampledWords).lazy.compactMap(surface.strokeWidth)
        guard let first = widths.first, first >= least / Self.leastBoldness.squareRoot() else { return false }
        let all = Array(widths)
        return all.reduce(0, +) >= least * Double(all.count)
            && all.allSatisfy { $0 >= least / Self.leastBoldness.squareRoot() }
    }

    private func hasBullet(_ row: PrintedRow) -> Bool {
        let place = Box(
            left: row.box.left - Self.bulletDistances.upperBound * em,
            top: row.baseline - Self.bulletRises.upperBound * row.em,
            right: row.box.left - Self.bulletDistances.lowerBound * em,
            bottom: row.baseline - Self.bulletRises.lowerBound * row.em)
        let marks = strayMarks.inside(place)
        guard marks.count == 1, let mark = marks.first else { return false }
        return Self.bulletSizes.contains(Double(mark.width) / em.pixels) && 2 * mark.height <= 3 * mark.width
    }
}

extension Array {
    /// Up to so many elements, evenly spaced from the first to the last.
    fileprivate func sample(_ most: Int) -> [Element] {
        count <= most ? self : (0..<most).map { self[$0 * (count - 1) / (most - 1)] }
    }
}
