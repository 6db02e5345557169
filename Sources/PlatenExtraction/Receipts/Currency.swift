import PlatenModel

enum Currency {
    /// Only codes that are no common word.
    private static let codes = Set(
        """
        EUR USD GBP CHF JPY CNY CAD AUD NZD SGD HKD MYR INR SEK NOK DKK PLN CZK HUF RON MXN BRL ARS CLP ZAR AED THB IDR KRW ILS
        """.split(separator: " ").map(String.init))
    private static let signs = [
        "€": "EUR", "EURO": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "$": "USD", "US$": "USD", "C$": "CAD",
        "CA$": "CAD",
        "A$": "AUD", "AU$": "AUD", "S$": "SGD", "NZ$": "NZD", "HK$": "HKD", "R$": "BRL", "RM": "MYR", "ZŁ": "PLN",
        "KČ": "CZK",
    ]

    /// Of a word that is a currency, or an amount with one.
    static func code(in word: String) -> String? {
        guard word.utf8.count < 20 else { return nil }
        let sign = word.trimming("0123456789.,'-+()[]:*").uppercased()
        return codes.contains(sign) ? sign : signs[sign]
    }

    /// The one that is named most. Many countries write `$`, so any other wins over it.
    static func field(in rows: [Row]) -> Field? {
        let mentions = rows.flatMap { row in
            row.words.indices.compactMap { index in
                code(in: row.words[index].text).map { code in
                    let isBareDollar = code == "USD" && row.words[index].text.letterCount == 0
                    return (
                        field: row.field(code, words: index..<index + 1, certainty: isBareDollar ? 0.7 : 1),
                        weight: isBareDollar ? 0.01 : 1
                    )
                }
            }
        }
        let weights = Dictionary(
            mentions.map { ($0.field.value, $0.weight * $0.field.confidence) }, uniquingKeysWith: +)
        return mentions.map(\.field).max {
            (weights[$0.value] ?? 0, $0.confidence) < (weights[$1.value] ?? 0, $1.confidence)
        }
    }
}
