import PlatenModel

/// A field's value as a person has typed it. It is given its standard form or refused, and never guessed at.
struct TypedValue {
    let key: String
    let text: String

    /// Signs that several currencies have.
    private static let sharedSigns: Set = ["$", "¥", "kr", "kr."]

    func refusal(_ cause: String, remedy: String) -> PlatenError {
        PlatenError(.usage, "`\(key)=\(text)` \(cause)", remedy: remedy)
    }

    /// - Parameter currency: The document's, which one that is typed beside the number must not contradict.
    func amount(in currency: String?) throws -> String {
        func isPartOfSign(_ character: Character) -> Bool { character.isLetter || character.isCurrencySymbol }
        let sign = text.filter(isPartOfSign)
        let pieces = text.split(whereSeparator: isPartOfSign)
        let isSignOutside = pieces.count { $0.contains(where: \.isNumber) } == 1
        let code = Currency.code(in: sign)
        let isKnown = sign.isEmpty || code != nil || Self.sharedSigns.contains(sign) || sign.uppercased() == currency
        if let code, let currency, code != currency, !Self.sharedSigns.contains(sign) {
            throw refusal("is in \(code), and the document in \(currency)", remedy: "give `currency=\(code)` too")
        }
        switch isKnown && isSignOutside ? TypedAmount(pieces.joined().trimmed) : .invalid {
        case .cents(let cents):
            return Amount.value(cents: cents)
        case .ambiguous:
            throw refusal(
                "can be read in two ways, with decimals or with thousands",
                remedy: "write it with two decimals, as 1234.00 or 1.23")
        case .invalid:
            throw refusal("is no amount", remedy: "write it with at most two decimals, as 1234.50 or 1.234,50")
        }
    }

    /// The amount in any currency. Nil if the text is none.
    var cents: Int? { (try? amount(in: nil)).flatMap(Cents.parse) }

    /// Nil unless the whole text is a date.
    var writtenDate: WrittenDate? {
        let words = text.wordsWithoutLayout
        guard let date = WrittenDate.all(in: words).first, date.words == words.indices, numbers.count <= 3 else {
            return nil
        }
        return date
    }

    private var numbers: [Substring] { text.split { !$0.isNumber } }

    /// Points stand after the day wherever they are used. A slash or a dash is used in both orders.
    ///
    /// - Parameter order: The person's own, from the profile.
    func date(order: DateOrder?) throws -> String {
        let remedy = "write it as YYYY-MM-DD"
        guard let date = writtenDate else { throw refusal("is no date", remedy: remedy) }
        if date.separator == "." {
            guard let day = date.dayFirst else { throw refusal("is no date", remedy: remedy) }
            return day.description
        }
        let hasWholeYear = numbers.contains { $0.count == "YYYY".count }
        guard hasWholeYear else { throw refusal("does not say which number is the year", remedy: remedy) }
        guard let day = date.day(preferring: order ?? .dayFirst), order != nil || !date.isAmbiguous else {
            throw refusal(
                "can be read in two ways", remedy: "write \(date.readings.map(\.description).joined(separator: " or "))"
            )
        }
        return day.description
    }

    /// The standard form for a field of text, of which some have one by their name.
    func words() throws -> String {
        switch key {
        case "currency":
            if text.count == 3, text.allSatisfy({ $0.isASCII && $0.isLetter }) { return text.uppercased() }
            guard !Self.sharedSigns.contains(text), text.digitCount == 0, let code = Currency.code(in: text) else {
                throw refusal("names no one currency", remedy: "give its three letters, such as EUR or USD")
            }
            return code
        case "iban":
            guard let iban = IBAN(text) else {
                throw refusal("has a wrong length or checksum", remedy: "compare it with the page again")
            }
            return iban.text
        case "phone":
            guard PhoneNumber.digitCounts.contains(text.digitCount), text.letterCount == 0 else {
                throw refusal("is no telephone number", remedy: "write it as +1 202 555 0147")
            }
            return PhoneNumber.normalized(text)
        default:
            return text
        }
    }
}
