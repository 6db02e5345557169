import PlatenModel

/// Reads the dates of one page, in the order of day and month that the page itself suggests.
struct DateReader {
    private let rows: [Row]
    private let dates: [[WrittenDate]]
    private let order: DateOrder
    /// How sure the order is.
    private let certainty: Double

    /// - Parameters:
    ///   - fixed: The pipeline's order.
    ///   - usual: The owner's, for a page that gives no hint.
    init(_ rows: [Row], fixed: DateOrder?, usual: DateOrder?) {
        self.rows = rows
        dates = rows.map { WrittenDate.all(in: $0.words) }
        let numeric = dates.joined().filter { $0.separator != nil }
        let isInDoubt = numeric.contains { $0.dayFirst != nil && $0.monthFirst != nil }
        (order, certainty) =
            fixed.map { ($0, 1) } ?? (isInDoubt ? Self.evidence(numeric, rows: rows) : nil) ?? usual.map { ($0, 0.8) }
            ?? (.dayFirst, 0.5)
    }

    private static let states = Set(
        """
        AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA \
        RI SC SD TN TX UT VT VA WA WV WI WY
        """.split(separator: " ").map(String.init))
    private static let america: Phrases = "usa, u s a, united states, usd, sales tax"
    private static let elsewhere: Phrases = "gst, vat, abn, eur, gbp, chf, rm, aud, nzd, sgd, inr, united kingdom"

    private static func evidence(_ numeric: [WrittenDate], rows: [Row]) -> (DateOrder, Double)? {
        let votes = numeric.count { $0.monthFirst == nil } - numeric.count { $0.dayFirst == nil }
        if votes != 0 { return (votes > 0 ? .dayFirst : .monthFirst, 0.95) }
        let words = rows.flatMap(\.words).map(\.text)
        let counts = Lexicon.languages.map { language in rows.count { $0.has(language.common) } }
        if numeric.allSatisfy({ $0.separator == "." }) || counts.dropFirst().contains(where: { $0 > counts[0] + 1 }) {
            return (.dayFirst, 0.9)
        }
        if rows.contains(where: { $0.has(elsewhere) })
            || words.contains(where: { $0.contains("€") || $0.contains("£") })
        {
            return (.dayFirst, 0.85)
        }
        let hasZIPCode = zip(words, words.dropFirst()).contains { state, code in
            states.contains(state.trimming(".,")) && code.prefix { $0.isNumber }.count == 5
        }
        if hasZIPCode || rows.contains(where: { $0.has(america) }) { return (.monthFirst, 0.85) }
        return words.contains { $0.contains("$") } ? (.monthFirst, 0.65) : nil
    }

    func field(for date: WrittenDate, in row: Row, certainty: Double = 1) -> Field? {
        let isInDoubt = date.dayFirst != nil && date.monthFirst != nil && date.dayFirst != date.monthFirst
        let day = order == .dayFirst ? date.dayFirst ?? date.monthFirst : date.monthFirst ?? date.dayFirst
        return day.map {
            row.field("\($0)", words: date.words, certainty: certainty * (isInDoubt ? self.certainty : 1))
        }
    }

    /// The date on which the document was written, and not one that it speaks of.
    var ownDate: Field? {
        let scored = rows.indices.flatMap { index in
            dates[index].compactMap { date in
                score(date, inRow: index).map { (date: date, row: rows[index], score: $0) }
            }
        }
        func support(_ date: WrittenDate) -> Double {
            scored.count { $0.date.dayFirst == date.dayFirst && $0.date.monthFirst == date.monthFirst } > 1 ? 1 : 0
        }
        guard let best = scored.max(by: { $0.score + support($0.date) < $1.score + support($1.date) }) else {
            return nil
        }
        return field(for: best.date, in: best.row, certainty: best.score >= 2 ? 1 : 0.8)
    }

    /// Nil for a date that is surely not the document's own.
    private func score(_ date: WrittenDate, inRow index: Int) -> Double? {
        let row = rows[index]
        let previous = dates[index].last { $0.words.upperBound <= date.words.lowerBound }?.words.upperBound ?? 0
        let before = max(previous, date.words.lowerBound - 4)..<date.words.lowerBound + 1
        let cell = row.cells.first { $0.contains(date.words.lowerBound) } ?? date.words
        var label = Self.label(in: row, before)
        if label == nil, cell.lowerBound == date.words.lowerBound, index > 0, dates[index - 1].isEmpty,
            rows.row(below: index - 1) != nil,
            let above = rows[index - 1].cell(inColumnOf: row.box(of: date.words)), above.count <= 4
        {
            label = Self.label(in: rows[index - 1], above)
        }
        let others = row.words[cell].count { $0.text.first?.isLowercase == true && $0.text.letterCount >= 2 }
        guard label != .other, others < 4 || (label == .own && index < 6) else { return nil }
        let confidence = row.words[date.words].map(\.confidence).min() ?? 0
        return (label == .own ? 3 : 0) + (date.isFollowedByTime ? 2 : 0) + (cell.count <= date.words.count + 2 ? 1 : 0)
            + confidence - Double(index) / Double(rows.count)
    }

    private enum Label {
        case own, other
    }

    private static func label(in row: Row, _ words: Range<Int>) -> Label? {
        let (own, other) = (
            row.find(Lexicon.combined.ownDate, in: words), row.find(Lexicon.combined.otherDate, in: words)
        )
        guard let other else { return own == nil ? nil : .own }
        // In "Served by Ann   Date:" the nearer label counts, and in "due date" the longer.
        return own.map { $0.lowerBound > other.upperBound } == true ? .own : .other
    }
}
