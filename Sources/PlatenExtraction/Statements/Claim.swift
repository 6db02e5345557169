import PlatenInterop
import PlatenModel

/// One stated value, as it is looked for in print.
enum Claim: Hashable {
    case name(String)
    case day(Day)
    case reference(String)
    case currency(String)
    /// In cents. Its sign does not count, since pages mark a credit in many ways.
    case amount(Int)
    case account(String)

    /// As in "1 234 567,89".
    private static let mostWordsInAmount = 4
    /// A name is still the same with so large a share of its letters misread, or spelt as in "Mueller".
    private static let lettersForEachEdit = 8
    /// An IBAN with so many misread characters fails its checksum, and is no other account.
    private static let mostEditsInAccount = 2
    private static let signs = ["EUR": "€", "GBP": "£", "INR": "₹"]

    /// The words of a row that print the value.
    func find(in row: Row) -> RowSpan? {
        switch self {
        case .name(let name):
            let letters = Self.distinctiveLetters(of: name)
            return Self.find(letters, in: row, mostEdits: letters.count / Self.lettersForEachEdit)
        case .day(let day):
            let dates = [false, true].flatMap { WrittenDate.all(in: row.words, yearFirst: $0) }
            return dates.first { $0.readings.contains(day) }.map { row[$0.words] }
        case .reference(let reference):
            return Self.find(reference.terms.joined(), in: row, mostEdits: 0)
        case .currency(let code):
            let index = row.words.firstIndex { word in
                word.text.contains(code) || Self.signs[code].map(word.text.contains) == true
            }
            return index.map { row[$0..<$0 + 1] }
        case .amount(let cents):
            return Self.find(cents: abs(cents), in: row)
        case .account(let iban):
            guard row.line.text.digitCount >= iban.digitCount - Self.mostEditsInAccount else { return nil }
            let valid = IBANFinder.fields(in: row).map(\.value)
            // Two valid accounts of one bank may differ in no more than a misreading would make.
            let mostEdits = valid.isEmpty || valid.contains(iban) ? Self.mostEditsInAccount : 0
            return Self.find(iban.lowercased(), in: row, mostEdits: mostEdits)
        }
    }

    /// A name without its legal form, which a letterhead often leaves out.
    private static func distinctiveLetters(of name: String) -> String {
        let terms = name.terms
        let end = terms.indices.dropFirst().first { Lexicon.combined.legalForm.length(ofMatchIn: terms, at: $0) != nil }
        return terms[..<(end ?? terms.count)].joined()
    }

    /// Finds a run of terms that spells these letters and digits, however it is spaced.
    private static func find(_ wanted: String, in row: Row, mostEdits: Int) -> RowSpan? {
        let letters = Array(wanted)
        guard !letters.isEmpty else { return nil }
        for start in row.terms.indices {
            var text: [Character] = []
            for end in start..<row.terms.count {
                text += row.terms[end].text
                guard text.count <= letters.count + mostEdits else { break }
                guard text.count >= letters.count - mostEdits else { continue }
                if text == letters || mostEdits > 0 && Spelling.distance(text, letters) <= mostEdits {
                    return row[row.terms[start].word..<row.terms[end].word + 1]
                }
            }
        }
        return nil
    }

    private static func find(cents: Int, in row: Row) -> RowSpan? {
        for cell in row.cells {
            var start = cell.lowerBound
            while start < cell.upperBound {
                // The longest reading counts, so that "1 234.50" does not also print 234.50.
                let lengths = (1...min(mostWordsInAmount, cell.upperBound - start)).reversed()
                let spans = lengths.lazy.map { row[start..<start + $0] }
                let longest = spans.compactMap { span in grouped(span).map { (span: span, cents: $0) } }.first
                if let longest, abs(longest.cents) == cents { return longest.span }
                start += longest?.span.range.count ?? 1
            }
        }
        let amounts =
            Amount.all(in: row.words)
            + Amount.all(in: row.words, includingIntegers: true).filter {
                // A whole number in the middle of a line is more likely a postcode or a count.
                row.words[$0.words.upperBound...].text.letterCount <= "CHF".count
            }
        return amounts.first { abs($0.cents) == cents }.map { row[$0.words] }
    }

    /// The amount that words make whose spaces stand between its thousands.
    private static func grouped(_ span: RowSpan) -> Int? {
        guard span.range.count > 1, span.text.wholeMatch(of: /-?\d{1,3}( \d{3})+[.,]\d\d/) != nil else { return nil }
        return Amount.cents(in: span.words.map(\.text).joined())
    }
}
