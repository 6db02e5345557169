import PlatenModel

/// Cuts the rows of one column into paragraphs, headings and the items of lists.
struct ParagraphSplitter {
    private let rows: [StyledRow]
    private let flow: TextFlow
    private let column: Box
    /// The usual distance between baselines, in ems.
    private let leading: Double

    /// The usual leading is at this quantile, below the gaps between paragraphs. A few rows have too few to tell.
    private static let leadingQuantile = 0.3
    private static let leastRowsForLeading = 4
    private static let defaultLeading = 1.35
    /// Of the usual leading. A wider gap starts a paragraph.
    private static let widestLeading = 1.3
    /// In ems.
    private static let widestLeadingOfTitle = 1.75
    /// Type that is this many times as large is another size, though sizes are only estimated.
    private static let leastSizeChange = 1.22
    /// In ems. A line that starts this much farther in is indented.
    private static let leastIndent = 0.6
    /// In ems. A line ends early if the next word and this much more would have fitted.
    private static let slack = 1.0
    /// Of the column's width. A line that is shorter ends early whatever it ends with.
    private static let shortLine = 0.6

    init(_ rows: [StyledRow], flow: TextFlow) {
        self.rows = rows
        self.flow = flow
        column = Box(around: rows.map(\.box)) ?? .empty
        let leadings = zip(rows, rows.dropFirst()).map(Self.leading).filter { $0 > 1 }
        let usual = leadings.count >= Self.leastRowsForLeading ? leadings.quantile(Self.leadingQuantile) : nil
        leading = usual ?? Self.defaultLeading
    }

    var paragraphs: [Paragraph] {
        var paragraphs: [Paragraph] = []
        for (index, row) in rows.enumerated() {
            guard let current = paragraphs.last, let above = current.rows.last else {
                paragraphs.append(Paragraph(rows: [row], isSetOff: true))
                continue
            }
            if goesOnWithTitle(row, after: current) {
                paragraphs[paragraphs.count - 1].rows.append(row)
                continue
            }
            let isSetOff = followsGap(row, below: above) || isIndented(index, after: current)
            if isSetOff || changesStyle(row, after: current) || startsItem(row, after: current)
                || endsEarly(above, before: row)
            {
                paragraphs.append(Paragraph(rows: [row], isSetOff: isSetOff))
            } else {
                paragraphs[paragraphs.count - 1].rows.append(row)
            }
        }
        return paragraphs
    }

    private static func leading(from above: StyledRow, to row: StyledRow) -> Double {
        Double(row.row.baseline - above.row.baseline) / max(above.em, row.em).pixels
    }

    /// The lines of a title are set loosely, and end where the typesetter likes.
    private func goesOnWithTitle(_ row: StyledRow, after paragraph: Paragraph) -> Bool {
        guard let above = paragraph.rows.last, above.isLarge, row.isLarge, !above.text.endsSentence, row.marker == nil,
            row.text.sectionDepth == nil, !above.text.isNumeric, above.text.isInCapitals == row.text.isInCapitals
        else { return false }
        return max(row.em / above.em, above.em / row.em) < Self.leastSizeChange
            && Self.leading(from: above, to: row) < Self.widestLeadingOfTitle && above.box.overlap(across: row.box) > 0
    }

    private func followsGap(_ row: StyledRow, below above: StyledRow) -> Bool {
        let runsOn = row.text.startsInLowercase && !above.text.endsSentence
        let widest = Self.widestLeading * leading * (runsOn ? Self.widestLeading : 1)
        return Self.leading(from: above, to: row) > widest || (row.isUnderRule && !runsOn && flow == .columns)
    }

    private func isIndented(_ index: Int, after paragraph: Paragraph) -> Bool {
        let row = rows[index]
        let above = rows[index - 1]
        let indent = Self.leastIndent * row.em
        guard row.box.left - above.box.left > indent, !row.text.startsInLowercase, row.marker == nil,
            !areCentered(above, row)
        else { return false }
        if row.box.right - above.box.right > row.box.height { return paragraph.rows[0].marker == nil }
        let returns = rows.dropFirst(index + 1).first.map { row.box.left - $0.box.left > indent } ?? false
        return returns && above.text.endsSentence && paragraph.rows.count > 1
    }

    private func changesStyle(_ row: StyledRow, after paragraph: Paragraph) -> Bool {
        guard let above = paragraph.rows.last else { return true }
        let isInSentence = paragraph.rows.count > 2 && !above.text.endsSentence && !isShort(above)
        let runsOn = row.text.startsInLowercase || above.text.breaksOff || isInSentence
        let sizeChange = max(row.em / paragraph.em, paragraph.em / row.em)
        if sizeChange > Self.leastSizeChange * (runsOn ? Self.leastSizeChange : 1) { return true }
        guard !runsOn else { return false }
        if row.text.startsCaption || row.text.startsNote { return above.text.endsSentence || isShort(above) }
        return row.isBold ? !above.isBold && (above.text.endsSentence || isShort(above)) : paragraph.isBold
    }

    /// A dash or a number may also start a line by chance.
    private func startsItem(_ row: StyledRow, after paragraph: Paragraph) -> Bool {
        guard row.marker != nil, let above = paragraph.rows.last else { return false }
        return row.hasBullet || row.text.hasPrefix("•") || paragraph.rows[0].marker != nil || isShort(above)
            || above.text.endsSentence || above.text.hasSuffix(";")
    }

    private func endsEarly(_ above: StyledRow, before row: StyledRow) -> Bool {
        if above.row.phrases(partedBy: Self.widestSpaceInProse).count > 1, !row.text.startsInLowercase { return true }
        guard !row.text.startsInLowercase, !above.text.breaksOff else { return false }
        guard flow == .columns else { return above.text.endsSentence || isShort(above) || flow == .rows }
        let isDisplayed =
            areCentered(above, row) || (above.isBold && row.isBold)
            || (above.text.isInCapitals && row.text.isInCapitals)
        let nextWord = row.row.words[0].box.width
        let hasRoom = column.right - above.box.right > nextWord + Self.slack * above.em
        return hasRoom && (above.text.endsSentence || (isShort(above) && !isDisplayed))
    }

    /// In ems. A line with a wider space is an entry of a table of contents or a form.
    private static let widestSpaceInProse = 4.0

    private func isShort(_ row: StyledRow) -> Bool {
        Double(row.box.right - column.left) < Self.shortLine * Double(column.width)
    }

    private func areCentered(_ one: StyledRow, _ other: StyledRow) -> Bool {
        let tolerance = Self.leastIndent * one.em
        return Int(abs(one.box.center.x - other.box.center.x)) < tolerance
            && max(one.box.left, other.box.left) - column.left > 2 * tolerance
            && abs(one.box.left - other.box.left) > tolerance / 2
    }
}
