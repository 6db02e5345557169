import PlatenModel

/// Finds the number of an invoice or a receipt by its label.
enum InvoiceNumberFinder {
    /// A detached colon or `#` may come between the label and the number.
    private static let wordsSearchedAfterLabel = 2
    /// "Invoice no" says what follows, and a bare "Invoice" may be a heading.
    private static let fullLabelCertainty = 0.95
    private static let bareLabelCertainty = 0.8

    static func field(in rows: [Row]) -> Field? {
        let lexicon = Lexicon.combined
        for (index, row) in rows.enumerated() {
            guard let label = row.find(lexicon.invoiceNumber), !row.has(lexicon.otherInvoiceLabel) else { continue }
            for word in candidates(near: row[label], below: rows.row(below: index)) {
                guard let number = number(in: word) else { continue }
                return word.field(number, certainty: label.count > 1 ? fullLabelCertainty : bareLabelCertainty)
            }
        }
        return nil
    }

    /// The words that may hold the number: the label's last, those after it, and one that stands alone below it.
    private static func candidates(near label: RowSpan, below: Row?) -> [RowSpan] {
        let row = label.row
        let end = min(row.words.count, label.range.upperBound + wordsSearchedAfterLabel)
        var words = (label.range.upperBound - 1..<end).map { row[$0..<$0 + 1] }
        if label.range.count > 1, let below, let cell = below.cell(inColumnOf: label.box), cell.count == 1 {
            words.append(below[cell])
        }
        return words
    }

    private static func number(in word: RowSpan) -> String? {
        let afterLabel = word.text.split(whereSeparator: ":#".contains).last ?? ""
        let number = afterLabel.trimming(".,")
        let words = Array(word.words)
        guard number.digitCount > 0, WrittenDate.all(in: words).isEmpty, Amount.all(in: words).isEmpty else {
            return nil
        }
        return number
    }
}
