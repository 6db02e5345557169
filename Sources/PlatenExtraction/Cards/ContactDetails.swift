import PlatenInterop
import PlatenModel

/// Finds mail addresses, web addresses and telephone numbers by their look.
enum ContactDetails {
    /// With a shorter first label, such as in "St.John", a word is an abbreviation and no domain.
    private static let shortestDomainName = 3
    private static let shortestTopLevelDomain = 2
    /// Room for a telephone number's label, such as "Direct line".
    private static let mostLettersBesidePhone = 14
    /// A number with no label and no plus sign must have its row nearly to itself, or it may be part of an address.
    private static let mostLettersBesideBarePhone = 7
    private static let phonePunctuation = ["-", "/", "+"]

    static func email(in cells: [RowSpan]) -> Field? { firstWord(in: cells, where: isMailAddress) }

    static func website(in cells: [RowSpan]) -> Field? { firstWord(in: cells, where: isWebAddress) }

    /// The topmost telephone number with a label, or else the topmost without. A fax is no telephone.
    static func phone(in rows: [Row]) -> Field? {
        let phones = rows.flatMap { row in numberRuns(in: row).compactMap { phone(at: row[$0]) } }
        let labelled = phones.filter(\.isLabelled)
        return (labelled.isEmpty ? phones : labelled).min { $0.top < $1.top }?.field
    }

    /// Whether a text has a mail address or a web address in it, or is mostly a telephone number.
    static func isContactDetail(_ text: String) -> Bool {
        if text.contains("@") { return true }
        if text.split(separator: " ").contains(where: { isWebAddress($0.lowercased()) }) { return true }
        return text.digitCount >= PhoneNumber.digitCounts.lowerBound && text.letterCount <= mostLettersBesidePhone
            && 2 * text.digitCount > text.letterCount
    }

    // MARK: Mail and web addresses

    private static func firstWord(in cells: [RowSpan], where matches: (String) -> Bool) -> Field? {
        for cell in cells {
            for index in cell.range {
                let address = bareAddress(cell.row.words[index].text)
                if matches(address) { return cell.row[index..<index + 1].field(address) }
            }
        }
        return nil
    }

    /// A word in lower case, without a label such as "E:" before it or punctuation around it.
    private static func bareAddress(_ word: String) -> String {
        let afterLabel = word.contains("://") ? word[...] : word.split(separator: ":").last ?? ""
        return afterLabel.trimming(",;.()<>").lowercased()
    }

    private static func isMailAddress(_ text: String) -> Bool {
        let parts = text.split(separator: "@")
        return parts.count == 2 && parts[1].contains(".")
    }

    private static func isWebAddress(_ text: String) -> Bool {
        guard !text.contains("@") else { return false }
        if text.hasPrefix("www.") || text.hasPrefix("http") { return true }
        let labels = text.prefix { $0 != "/" }.split(separator: ".")
        guard labels.count >= 2, labels[0].count >= shortestDomainName, let topLevel = labels.last,
            topLevel.count >= shortestTopLevelDomain, topLevel.allSatisfy(\.isLetter)
        else { return false }
        // "Prof.Quillon" has the same shape.
        return !Lexicon.combined.honorific.isFound(in: text.terms)
    }

    // MARK: Telephone numbers

    private struct Phone {
        let field: Field
        let isLabelled: Bool
        /// The top of its row.
        let top: Int
    }

    /// The runs of words that may each be one number. A label or a plus sign starts a new one.
    private static func numberRuns(in row: Row) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        for (index, word) in row.words.enumerated() where isPartOfNumber(word.text) {
            let startsNumber = word.text.letterCount > 0 || word.text.hasPrefix("+")
            if !startsNumber, let run = runs.last, run.upperBound == index {
                runs[runs.count - 1] = run.lowerBound..<index + 1
            } else {
                runs.append(index..<index + 1)
            }
        }
        return runs
    }

    /// Letters may come before the digits, as in "T:555", and not after them.
    private static func isPartOfNumber(_ word: String) -> Bool {
        let fromFirstDigit = word.drop { !$0.isNumber }
        return (word.digitCount > 0 && fromFirstDigit.letterCount == 0) || phonePunctuation.contains(word)
    }

    private static func phone(at span: RowSpan) -> Phone? {
        let row = span.row
        // The trunk prefix in "+44 (0)20" is not dialled.
        let text = span.text.replacing("(0)", with: "")
        let start = span.range.lowerBound
        let label = row[max(0, start - 1)..<start + 1]
        guard PhoneNumber.digitCounts.contains(text.digitCount), !label.has(Lexicon.combined.fax) else { return nil }
        let isLabelled = label.has(Lexicon.combined.phone)
        guard isLabelled || text.contains("+") || row.line.text.letterCount <= mostLettersBesideBarePhone else {
            return nil
        }
        return Phone(field: span.field(PhoneNumber.normalized(text)), isLabelled: isLabelled, top: row.line.box.top)
    }
}
