import PlatenModel

/// The text on one side of a gutter.
struct GutterSide {
    let rows: [PrintedRow]
    /// Of each row, the run of words next to the gutter.
    private let phrases: [PrintedRow]
    private let isLeft: Bool

    /// In ems. Justified text has no wider spaces.
    private static let widestSpace = 1.6
    /// A column's width is at this quantile of its phrases' widths, which leaves out a few that run over.
    private static let fullWidthQuantile = 0.8
    /// Of the column's width. A line of prose is at least this long, even with a ragged edge.
    private static let shortestProseLine = 0.7
    /// In ems. Lines are flush within this much. Text that is flush only on its far side from a gutter is in cells.
    private static let marginTolerance = 0.5
    /// Of the spaces between paragraphs on either side of a table's gutter, this share run across both.
    private static let leastCommonShare = 0.8
    /// In ems. The lines of two rows are this much farther apart than those of one cell, which are within the second.
    private static let leastPadding = 0.3
    private static let widestLeading = 1.7
    /// A line of prose has this many letters. A cell seldom has.
    private static let leastLettersInProseLine = 16
    /// In prose, this share of the rows are such lines. The others are headings and the ends of paragraphs.
    private static let leastProseShare = 0.4
    /// Sentences run on, so this share of the lines of prose start with a small letter, even in German.
    private static let leastRunOnShare = 0.15
    /// Text in a very narrow column has short lines, but this share of them start with a small letter.
    private static let runOnShareOfNarrowProse = 0.6
    private static let leastRowsOfNarrowProse = 6
    /// A list's markers and a transcript's line numbers have fewer letters.
    private static let leastLettersInNote = 4
    /// In ems. Two rows are level if their baselines differ by no more.
    private static let baselineTolerance = 0.17
    /// This share of a column's lines may have a speck or a hanging mark in the gutter.
    private static let shareOfStrays = 0.1

    init(_ region: Region, isLeft: Bool) {
        self.isLeft = isLeft
        rows = region.fragments.rows
        phrases = rows.compactMap { row in
            let phrases = row.phrases(partedBy: Self.widestSpace)
            let isNumbered = phrases.count == 2 && phrases[0].words.count == 1 && phrases[0][0].text.isLineNumber
            return (isLeft || isNumbered ? phrases.last : phrases.first).flatMap(PrintedRow.init)
        }
    }

    /// Whether many rows have, next to the gutter, a run of words that fills its column.
    var isProse: Bool {
        let fullWidth = Double(phrases.map(\.box.width).quantile(Self.fullWidthQuantile) ?? 0)
        guard isLeft || isFlush(\.left) || !isFlush(\.right) else { return false }
        let lines = phrases.filter { Double($0.box.width) >= Self.shortestProseLine * fullWidth }.map(\.text)
        guard rows.count > 1, Double(lines.count) >= Self.leastProseShare * Double(rows.count) else { return false }
        let runOn = Double(lines.count { $0.first(where: \.isLetter)?.isUppercase == false }) / Double(lines.count)
        let long = lines.count { $0.count(where: \.isLetter) >= Self.leastLettersInProseLine }
        if Double(long) >= Self.leastProseShare * Double(rows.count) { return runOn >= Self.leastRunOnShare }
        let worded = phrases.count { $0.words.count > 1 && !$0.text.isNumeric && !$0.text.isUncasedLabel }
        return rows.count >= Self.leastRowsOfNarrowProse && runOn >= Self.runOnShareOfNarrowProse
            && 2 * worded > rows.count && Set(lines).count == lines.count
    }

    /// Whether it has words, and not only the numbers or the bullets of a list.
    var hasWords: Bool {
        2 * rows.count { $0.text.count(where: \.isLetter) >= Self.leastLettersInNote } > rows.count
    }

    /// The space between this side and the one to its right, but for a few lines that reach into it.
    func gap(to right: GutterSide) -> Int {
        let end = rows.map(\.box.right).quantile(1 - Self.shareOfStrays) ?? 0
        return (right.rows.map(\.box.left).quantile(Self.shareOfStrays) ?? 0) - end
    }

    /// The share of the shorter side's rows that stand on one baseline with a row of the other side.
    func levelShare(with other: GutterSide) -> Double {
        guard rows.count <= other.rows.count else { return other.levelShare(with: self) }
        let level = phrases.count { phrase in
            other.phrases.contains { abs($0.baseline - phrase.baseline) <= Self.baselineTolerance * phrase.em }
        }
        return Double(level) / Double(max(1, rows.count))
    }

    /// How many rows of a table the two sides make, where the spaces between paragraphs run across both. Else 0.
    func commonBands(with other: GutterSide) -> Int {
        guard let em = (rows + other.rows).map(\.em).quantile(0.5) else { return 0 }
        func leadings(_ rows: [PrintedRow]) -> [Int] {
            let baselines = rows.map(\.baseline).sorted()
            return zip(baselines, baselines.dropFirst()).map { $1 - $0 }
        }
        let own = (leadings(phrases) + leadings(other.phrases)).filter { $0 >= 1 * em }
        let widest = min((own.quantile(Self.shareOfStrays) ?? 0) + Self.leastPadding * em, Self.widestLeading * em)
        func bands(_ rows: [PrintedRow]) -> Int { 1 + leadings(rows).count { $0 > widest } }
        let common = bands(rows + other.rows)
        let ofSides = [bands(rows), bands(other.rows)].sorted()
        // A heading beside some paragraphs lies in only one or two of their bands.
        return Double(common) >= Self.leastCommonShare * Double(ofSides[1]) && 2 * ofSides[0] > common ? common : 0
    }

    /// Whether most phrases have this edge on one margin.
    private func isFlush(_ edge: KeyPath<Box, Int>) -> Bool {
        let margin = phrases.map { $0.box[keyPath: edge] }.quantile(0.5) ?? 0
        return 2 * phrases.count { abs($0.box[keyPath: edge] - margin) <= Self.marginTolerance * $0.em } > phrases.count
    }
}

extension String {
    /// A line of prose in a script without capitals has more letters than this.
    private static let mostLettersInUncasedLabel = 8

    /// Whether it is short, in a script where no small letter tells that a sentence runs on.
    fileprivate var isUncasedLabel: Bool {
        !contains(where: \.isCased) && count(where: \.isLetter) <= Self.mostLettersInUncasedLabel
    }

    /// Whether it may number a line of a transcript or a law.
    fileprivate var isLineNumber: Bool { count <= 2 && allSatisfy(\.isNumber) }
}
