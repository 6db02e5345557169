import PlatenInterop
import PlatenModel

/// Finds the identifiers in a row, but for those that it gives as the recipient's.
struct IdentifierFinder {
    /// A local court's register has numbers as short as this.
    private static let leastRegistrationDigits = 5
    /// Without a label, a shorter number is a postcode.
    private static let leastUnlabelledDigits = 6
    private static let phoneDigitsKept = 8
    /// In words, as in "GST Reg. No. :".
    private static let longestLabel = 5
    private static let digitsForLetters: [Character: Character] = ["O": "0", "o": "0", "I": "1", "l": "1"]

    let row: Row
    /// Whether the row is among the first, where a company's number stands without a label.
    let isInHead: Bool

    /// Each with the index of its first word.
    var identifiers: [(identifier: Identifier, word: Int)] {
        let accounts = IBANFinder.fields(in: row)
        let taken = row.words.indices.filter { index in accounts.contains { $0.box.covers(row.words[index].box) } }
        let ibans = accounts.map { field in
            (Identifier(kind: .iban, value: field.value), taken.first { field.box.covers(row.words[$0].box) } ?? 0)
        }
        let addresses = row.words.indices.compactMap { index in
            Self.address(in: row.words[index].text).map { ($0, index) }
        }
        let numbers = numbers(outside: Set(taken)).compactMap { words in
            number(at: words).map { ($0, words.lowerBound) }
        }
        return (ibans + addresses + numbers).filter { !isRecipients(at: $0.1) }
    }

    private func isRecipients(at word: Int) -> Bool {
        row.find(SenderWords.recipient, in: max(0, word - Self.longestLabel)..<word + 1) != nil
    }

    private static func address(in word: String) -> Identifier? {
        guard word.utf8.contains(UInt8(ascii: ".")) else { return nil }
        let text = (word.lowercased().split(separator: ":").last ?? "").trimming("/.,;()<>")
        let isSite = text.hasPrefix("www.") || word.lowercased().hasPrefix("http")
        guard isSite || text.contains("@"), text.letterCount > text.digitCount, text.dropFirst(4).contains(".") else {
            return nil
        }
        return Identifier(kind: .address, value: String(text.trimmingPrefix("www.")))
    }

    /// The runs of neighbouring words that have digits.
    private func numbers(outside taken: Set<Int>) -> [Range<Int>] {
        guard row.line.text.digitCount >= Self.leastRegistrationDigits else { return [] }
        let skipped = taken.union(WrittenDate.all(in: row.words).flatMap(\.words))
        var runs: [Range<Int>] = []
        for cell in row.cells {
            for index in cell where row.words[index].text.digitCount > 0 && !skipped.contains(index) {
                let continues = index > cell.lowerBound && row.words[index].text.first?.isLetter == false
                if let last = runs.last, last.upperBound == index, continues {
                    runs[runs.count - 1] = last.lowerBound..<index + 1
                } else {
                    runs.append(index..<index + 1)
                }
            }
        }
        return runs
    }

    private func number(at words: Range<Int>) -> Identifier? {
        let text = row[words].text
        let digits = Self.digits(in: text)
        let kind = label(before: words.lowerBound) ?? unlabelledKind(of: text, at: words)
        switch kind {
        case .phone where digits.count >= PhoneNumber.digitCounts.lowerBound:
            return Identifier(kind: .phone, value: String(digits.suffix(Self.phoneDigitsKept)))
        case .registration where digits.count >= Self.leastRegistrationDigits:
            let isSum = text.contains("%") || row.words[words].contains { Amount.cents(in: $0.text) != nil }
            return isSum ? nil : Identifier(kind: .registration, value: digits)
        default:
            return nil
        }
    }

    /// Between the first digit and the last, a letter that looks like a digit is one.
    private static func digits(in text: String) -> String {
        guard let first = text.firstIndex(where: \.isNumber), let last = text.lastIndex(where: \.isNumber) else {
            return ""
        }
        return String(text[first...last].map { digitsForLetters[$0] ?? $0 }.filter(\.isNumber))
    }

    /// What the label says that the number follows, with nothing but fillers and a country's code between them.
    private func label(before word: Int) -> Identifier.Kind? {
        let terms = row.terms.filter { (word - Self.longestLabel...word).contains($0.word) }
        let end = terms.firstIndex { $0.word == word && $0.text.digitCount > 0 } ?? terms.count
        let texts = terms[..<end].map(\.text)
        for start in texts.indices.reversed() {
            for (phrases, kind) in [
                (SenderWords.telephone, Identifier.Kind.phone), (SenderWords.registration, .registration),
            ] {
                guard let length = phrases.length(ofMatchIn: texts, at: start) else { continue }
                let between = terms[(start + length)..<end]
                if between.allSatisfy({ $0.word == word || $0.text.count <= 2 || SenderWords.fillers.contains($0.text) }
                ) {
                    return kind
                }
            }
        }
        return nil
    }

    /// An international telephone number, or a company's number in brackets or with a check letter.
    private func unlabelledKind(of text: String, at words: Range<Int>) -> Identifier.Kind? {
        if text.hasPrefix("+") { return .phone }
        guard isInHead, words.count == 1, text.digitCount >= Self.leastUnlabelledDigits else { return nil }
        let hasCheckLetter = text.last?.isUppercase == true && text.dropLast().last == "-"
        return text.hasPrefix("(") || hasCheckLetter ? .registration : nil
    }
}
