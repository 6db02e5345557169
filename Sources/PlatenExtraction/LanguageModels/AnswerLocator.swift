import PlatenModel

/// Finds on a page what a language model has answered. The value is then the page's own words, and never the model's.
struct AnswerLocator {
    private let answer: String
    private let words: [Word]

    init(_ answer: String) {
        self.answer = answer
        words = answer.wordsWithoutLayout
    }

    func text(in rows: [Row]) -> Field? {
        let phrase = Phrases([answer])
        for row in rows {
            guard let range = row.find(phrase) else { continue }
            let span = row[range]
            return span.field(span.text.trimming(" ,;:"))
        }
        return nil
    }

    func amount(in rows: [Row]) -> Field? {
        // A JSON number such as 88.2 is not written as an amount is.
        let written = Amount.all(in: words, includingIntegers: true).first?.cents
        guard let cents = written ?? Double(answer).map({ Int(nearest: $0 * 100) }) else { return nil }
        for row in rows {
            let amounts = Amount.all(in: row.words, includingIntegers: true)
            guard let amount = amounts.first(where: { $0.cents == cents }) else { continue }
            return row[amount.words].field(amount.value)
        }
        return nil
    }

    /// The first date that shares a reading with the answer. The page decides which reading counts.
    func date(in rows: [Row], reader: DateReader) -> Field? {
        guard let meant = WrittenDate.all(in: words).first else { return nil }
        for row in rows {
            let dates = reader.dates(in: row)
            guard let date = dates.first(where: { $0.readings.contains(where: meant.readings.contains) }) else {
                continue
            }
            return reader.field(for: date, in: row)
        }
        return nil
    }
}
