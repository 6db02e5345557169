import PlatenModel

/// Finds currencies by their codes and signs.
enum Currency {
    /// The ISO 4217 codes that are no common word.
    private static let codes: Set = [
        "EUR", "USD", "GBP", "CHF", "JPY", "CNY", "CAD", "AUD", "NZD", "SGD", "HKD", "MYR", "INR", "SEK", "NOK",
        "DKK", "PLN", "CZK", "HUF", "RON", "MXN", "BRL", "ARS", "CLP", "ZAR", "AED", "THB", "IDR", "KRW", "ILS",
    ]
    private static let codesOfSigns = [
        "€": "EUR", "EURO": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "RM": "MYR", "ZŁ": "PLN", "KČ": "CZK",
        "$": "USD", "US$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD", "AU$": "AUD", "S$": "SGD", "NZ$": "NZD",
        "HK$": "HKD", "R$": "BRL", "ZL": "PLN", "RS": "INR", "FR": "CHF", "SFR": "CHF", "RMB": "CNY", "EUROS": "EUR",
    ]
    /// The crown is whichever the page's language pays in.
    private static let crownSign = "KR"
    private static let crownsByLanguage = ["swe": "SEK", "dan": "DKK", "nor": "NOK", "isl": "ISK"]
    /// These are words or country codes too, and count only before an amount.
    private static let signsBeforeAmounts: Set = ["RS", "FR"]

    /// Every word is tried, and one of so many bytes is too long for an amount with its currency. "Euros" has the
    /// most letters.
    private static let overlongWordBytes = 20
    private static let mostLetters = 5
    /// A row of more characters, all of which stand alone, is spaced out.
    private static let mostLoneCharacters = 6
    /// Many countries write `$`, so it is unsure, and one mention of another currency outweighs a column of them.
    private static let bareDollarCertainty = 0.7
    private static let bareDollarWeight = 0.01

    /// The code for a word that is a currency, or an amount with one.
    static func code(in word: String) -> String? {
        let sign = sign(in: word)
        return codes.contains(sign) ? sign : codesOfSigns[sign]
    }

    /// Whether a word is a currency and no amount.
    static func isSign(_ word: String) -> Bool {
        word.digitCount == 0 && (code(in: word) != nil || sign(in: word) == crownSign)
    }

    private static func sign(in word: String) -> String {
        guard word.utf8.count < overlongWordBytes, word.letterCount <= mostLetters else { return "" }
        return word.trimming("0123456789.,'’-−–—+()[]:*").uppercased()
    }

    private static func code(ofWord index: Int, in row: Row) -> String? {
        let word = row.words[index].text
        let sign = sign(in: word)
        if sign == crownSign { return row.language.flatMap { crownsByLanguage[$0] } }
        // A column's head may give a unit too, as in `€/kg`.
        if let first = word.first, first.isCurrencySymbol, word.dropFirst().first == "/" {
            return code(in: String(first))
        }
        // The caption of a barcode may have one among its spaced characters.
        if word == "$", row.words.count > mostLoneCharacters, row.words.allSatisfy({ $0.text.count == 1 }) {
            return nil
        }
        guard signsBeforeAmounts.contains(sign) else { return code(in: word) }
        let amounts = Amount.all(in: Array(row.words[index...].prefix(2)), includingIntegers: word.contains("."))
        return amounts.isEmpty ? nil : code(in: word)
    }

    /// The clearest mention of the currency that is named most.
    static func field(in rows: [Row]) -> Field? {
        var mentions: [Field] = []
        var votes: [String: Double] = [:]
        for row in rows {
            for (index, word) in row.words.enumerated() {
                guard let code = code(ofWord: index, in: row) else { continue }
                let isBareDollar = code == "USD" && word.text.letterCount == 0
                let mention = row[index..<index + 1].field(code, certainty: isBareDollar ? bareDollarCertainty : 1)
                mentions.append(mention)
                votes[code, default: 0] += (isBareDollar ? bareDollarWeight : 1) * mention.confidence
            }
        }
        func rank(_ mention: Field) -> (Double, Double) { (votes[mention.value] ?? 0, mention.confidence) }
        return mentions.max { rank($0) < rank($1) }
    }
}
