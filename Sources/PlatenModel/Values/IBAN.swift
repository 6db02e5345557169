/// An international bank account number whose length and checksum are right (ISO 13616).
package struct IBAN {
    /// In capitals, without spaces.
    package let text: String

    package static let shortest = 15

    private static let lengths: [String: Int] = {
        let countries = [
            15: "NO", 16: "BE", 18: "DK FI FO GL NL", 19: "MK SI", 20: "AT BA EE KZ LT LU XK", 21: "CH HR LI LV",
            22: "BG BH CR DE GB GE IE ME RS VA", 23: "AE GI IL IQ", 24: "AD CZ ES MD PK RO SA SE SK TN VG", 25: "PT",
            26: "IS TR",
            27: "FR GR IT MC MR SM", 28: "AL AZ BY CY DO GT HU LB PL SV", 29: "BR EG PS QA UA", 30: "JO KW MU",
            31: "MT SC",
        ]
        return Dictionary(
            uniqueKeysWithValues: countries.flatMap { length, codes in
                codes.split(separator: " ").map { (String($0), length) }
            })
    }()

    package init?(_ written: String) {
        text = written.uppercased().filter { !$0.isWhitespace }
        let values = (text.dropFirst(4) + text.prefix(4)).compactMap { Int(String($0), radix: 36) }
        guard Self.lengths[String(text.prefix(2))] == text.count, values.count == text.count,
            Int(text.dropFirst(2).prefix(2)) != nil,
            values.reduce(0, { ($0 * ($1 < 10 ? 10 : 100) + $1) % 97 }) == 1
        else { return nil }
    }

    /// Also tries it with the letters that look like digits taken for digits.
    package init?(mending read: String) {
        let mended =
            read.prefix(2) + String(read.dropFirst(2).map { "Oo".contains($0) ? "0" : "Il".contains($0) ? "1" : $0 })
        guard let iban = IBAN(read) ?? IBAN(String(mended)) else { return nil }
        self = iban
    }
}
