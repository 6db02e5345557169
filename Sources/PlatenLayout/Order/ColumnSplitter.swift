import PlatenModel

/// Cuts a page at the gutters between columns, again and again, as an XY cut does. Columns are read one after the
/// other. The cells of a table are not, so its gutters are passed over.
struct ColumnSplitter {
    private let rulesAcross: [Box]
    private let guides: [Box]
    private let em: Em
    private let flow: TextFlow

    /// Fewer rows on one side of a gutter are a label or a note, and no column.
    private static let leastRows = 3
    /// On a form it takes this many rows of prose on both sides.
    private static let leastRowsOnForm = 5
    /// The rows of a table are level across its gutters. With this share of them level, it is taken for one.
    private static let levelShareOfTable = 0.4
    /// Where one side is prose, it takes more.
    private static let levelShareOfTableBesideProse = 0.75
    /// So many paragraphs side by side, each pair with a space under it, are the rows of a table.
    private static let leastRowsOfTable = 2
    private static let leastRowsOfTableWithProse = 4
    /// In ems. A larger figure is no logo, and its page is no form.
    private static let largestLogo = 12.0
    /// Notes in a margin have no more than this share of the rows of the text beside them.
    private static let mostShareOfNotes = 0.4
    /// In ems. A rule between a newspaper's articles goes on over a gutter this wide.
    private static let widestGutterInRule = 1.5
    /// In ems, or in their own if those are larger. A wider space parts two notes in a margin.
    private static let spaceBetweenNotes = 1.5
    /// Beside so many rows of prose, a gutter of any width is no accident.
    private static let leastRowsOfSureGutter = 12
    /// In ems. A shorter gutter is this wide, or the second if it ends at a line that is no farther than the third.
    private static let narrowestGutter = 0.8
    private static let narrowestGutterInText = 3.0
    private static let widestSpaceInText = 1.0
    /// In ems. Between some rows of prose on both sides, this is enough there.
    private static let narrowestGutterInProse = 1.5

    /// - Parameter rivers: See `Rivers`.
    init(rules: Rules, rivers: [Box] = [], em: Em, flow: TextFlow) {
        guides = rules.down + rivers
        rulesAcross = Rules.joined(rules.across, em: em, over: Self.widestGutterInRule)
        self.em = em
        self.flow = flow
    }

    /// The parts of a region that are read from top to bottom, in reading order.
    func columns(of region: Region) -> [Region] {
        guard flow != .rows else { return [region] }
        for gutter in GutterFinder(region, rules: rulesAcross, guides: guides, em: em).candidates {
            let (left, right) = region.inRows(gutter.rows).sides(of: gutter.x)
            guard !left.isEmpty, !right.isEmpty else { continue }
            let above = region.inRows(.min..<gutter.rows.lowerBound)
            let below = region.inRows(gutter.rows.upperBound ..< .max)
            let crossing = (above.fragments + below.fragments).map(\.box).filter {
                ($0.left..<$0.right).contains(gutter.x)
            }
            guard let parts = parts(left, right, between: crossing) else { continue }
            return ([above] + parts + [below]).filter { !$0.isEmpty }.flatMap(columns)
        }
        return [region]
    }

    /// What stands beside a gutter, in reading order. Nil if it is read row by row.
    ///
    /// - Parameter crossing: The lines above and below the gutter.
    private func parts(_ leftRegion: Region, _ rightRegion: Region, between crossing: [Box]) -> [Region]? {
        let left = GutterSide(leftRegion, isLeft: true)
        let right = GutterSide(rightRegion, isLeft: false)
        let fewestRows = min(left.rows.count, right.rows.count)
        let proseSides = [left, right].count(where: \.isProse)
        let isBesideFloats = isMostlyFloats(leftRegion) || isMostlyFloats(rightRegion)
        if !isBesideFloats || fewestRows > 1, isAccident(left, right, between: crossing) { return nil }
        let leastBands = proseSides > 0 ? Self.leastRowsOfTableWithProse : Self.leastRowsOfTable
        if !isBesideFloats, proseSides < 2, left.commonBands(with: right) >= leastBands { return nil }
        if proseSides == 2, flow == .columns || fewestRows >= Self.leastRowsOnForm { return [leftRegion, rightRegion] }
        let hasLongProse = [left, right].contains { $0.isProse && $0.rows.count >= Self.leastRowsOfSureGutter }
        let hasPhoto = (leftRegion.floats + rightRegion.floats).contains {
            $0.block.kind == .figure && $0.box.size.shorterSide > Self.largestLogo * em
        }
        guard flow == .columns || hasLongProse || hasPhoto || left.rows.isEmpty && right.rows.isEmpty else {
            return nil
        }
        if isBesideFloats {
            let isIcons = left.rows.isEmpty && leftRegion.floats.count > 1
            return isIcons ? nil : [leftRegion, rightRegion]
        }
        guard left.hasWords || !leftRegion.floats.isEmpty, right.hasWords || proseSides > 0 else { return nil }
        let isNotes = Double(left.rows.count) <= Self.mostShareOfNotes * Double(right.rows.count)
        if isNotes, right.isProse, right.rows.count >= Self.leastRows {
            return notes(left.rows, in: leftRegion, beside: rightRegion)
        }
        guard fewestRows >= Self.leastRows else { return nil }
        let shareOfTable = proseSides > 0 ? Self.levelShareOfTableBesideProse : Self.levelShareOfTable
        return left.levelShare(with: right) < shareOfTable ? [leftRegion, rightRegion] : nil
    }

    /// Whether a gutter is only the spaces of a few lines of a paragraph or a table, which stand under one another.
    private func isAccident(_ left: GutterSide, _ right: GutterSide, between crossing: [Box]) -> Bool {
        guard min(left.rows.count, right.rows.count) < Self.leastRowsOfSureGutter, let text = right.rows.box else {
            return false
        }
        let isInText = crossing.contains { -$0.overlap(down: text) < Self.widestSpaceInText * em }
        let areProse = left.isProse && right.isProse && min(left.rows.count, right.rows.count) > Self.leastRows
        let narrowestInText = areProse ? Self.narrowestGutterInProse : Self.narrowestGutterInText
        return left.gap(to: right) < (isInText ? narrowestInText : Self.narrowestGutter) * em
    }

    private func isMostlyFloats(_ region: Region) -> Bool {
        region.floats.reduce(0) { $0 + $1.box.area } > region.fragments.reduce(0) { $0 + $1.box.area }
    }

    /// Each heading or note in a margin goes before the text that it stands beside.
    private func notes(_ rows: [PrintedRow], in margin: Region, beside text: Region) -> [Region] {
        let starts = zip(rows, rows.dropFirst()).filter { above, below in
            below.box.top - above.box.bottom > Self.spaceBetweenNotes * max(em, min(above.em, below.em))
        }.map { $1.box.top }
        return zip([.min] + starts, starts + [.max]).flatMap { [margin.inRows($0..<$1), text.inRows($0..<$1)] }
    }
}
