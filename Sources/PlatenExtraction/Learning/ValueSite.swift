import PlatenInterop
import PlatenModel

/// Some words of a page that may be a field's value, with the labels that they have.
struct ValueSite {
    enum Kind: String, Sendable, Codable {
        case amount
        /// An amount that may have no decimals.
        case wholeAmount
        case date
        case text
    }

    let span: RowSpan
    /// The words before it, as terms. Empty if there are none.
    let labelBefore: String
    /// How many values of its kind stand between that label and it.
    let valuesBefore: Int
    /// The words of the cell above it, unless that is a value too.
    let labelAbove: String
    let amount: Amount?
    let date: WrittenDate?

    /// What stands further off belongs to another value.
    private static let longestLabel = 4
    /// A cell with fewer letters is a currency, and the label stands before that.
    private static let leastLabelLetters = 4

    /// For a text, each word is a site.
    static func all(_ kind: Kind, in pages: [[Row]]) -> [ValueSite] {
        pages.flatMap { rows in rows.indices.flatMap { all(kind, inRow: $0, of: rows) } }
    }

    private static func all(_ kind: Kind, inRow index: Int, of rows: [Row]) -> [ValueSite] {
        let row = rows[index]
        let values: [(words: Range<Int>, amount: Amount?, date: WrittenDate?)] =
            switch kind {
            case .amount, .wholeAmount:
                Amount.all(in: row.words, includingIntegers: kind == .wholeAmount).map { ($0.words, $0, nil) }
            case .date: WrittenDate.all(in: row.words).map { ($0.words, nil, $0) }
            case .text: row.words.indices.map { ($0..<$0 + 1, nil, nil) }
            }
        let above = index > 0 && rows.row(below: index - 1) != nil ? rows[index - 1] : nil
        let cells = values.isEmpty ? [] : row.cells
        return values.map { value in
            let label = label(before: value.words.lowerBound, in: row, cells: cells, mayTouch: kind != .text)
            let labelEnd = label.last?.word ?? -1
            let between = values.count {
                $0.words.lowerBound > labelEnd && $0.words.upperBound <= value.words.lowerBound
            }
            let startsCell = kind != .text || cells.contains { $0.lowerBound == value.words.lowerBound }
            return ValueSite(
                span: row[value.words], labelBefore: label.map(\.text).joined(separator: " "), valuesBefore: between,
                labelAbove: startsCell ? heading(of: row[value.words].box, in: above) : "", amount: value.amount,
                date: value.date)
        }
    }

    /// - Parameter mayTouch: Whether the label may be part of the value's first word, as in "Total:4.50".
    private static func label(before word: Int, in row: Row, cells: [Range<Int>], mayTouch: Bool)
        -> [(text: String, word: Int)]
    {
        let end = row.terms.firstIndex { $0.word > word || ($0.word == word && (!mayTouch || $0.text.digitCount > 0)) }
        // A label such as "Total for March" is the same in April.
        let terms = row.terms[..<(end ?? row.terms.count)].filter { term in
            term.text.letterCount > 1 && Lexicon.monthNumbers[term.text] == nil
        }
        var label: [(text: String, word: Int)] = []
        for cell in cells.reversed() where label.reduce(0, { $0 + $1.text.count }) < leastLabelLetters {
            label = terms.filter { cell.contains($0.word) } + label
        }
        return label.suffix(longestLabel)
    }

    private static func heading(of box: Box, in above: Row?) -> String {
        guard let above, let cell = above.cell(inColumnOf: box), cell.count <= longestLabel else { return "" }
        let text = above[cell].text
        return text.digitCount == 0 ? text.terms.joined(separator: " ") : ""
    }
}
