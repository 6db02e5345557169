import PlatenModel

/// The owner's details.
package struct Profile: Sendable, StoredFormat {
    package struct Key: Sendable {
        package let name: String
        /// What its value must be.
        let expected: String
        /// Gives the value in its standard form, or nil.
        package let check: @Sendable (String) -> String?
    }

    package static let formatVersion = 1

    private var version = Self.formatVersion
    package private(set) var values: [String: String] = [:]

    private enum CodingKeys: String, CodingKey {
        case version, values
    }

    package init() {}

    package static let keys: [Key] =
        ["name", "title", "organization"].map { Key(name: $0, expected: "some text") { $0 } } + [
            Key(name: "email", expected: "an address such as ann@example.org") { text in
                let parts = text.split(separator: "@", omittingEmptySubsequences: false)
                return parts.count == 2 && !parts[0].isEmpty && !text.contains(" ") && isDomain(parts[1]) ? text : nil
            }
        ]
        + ["phone", "mobile", "fax"].map { name in
            Key(name: name, expected: "a number of 7 to 15 digits") { text in
                let digits = text.filter { $0.isASCII && $0.isNumber }
                let isPlain = text.trimmingPrefix("+").allSatisfy("0123456789 ()-./".contains)
                return isPlain && (7...15).contains(digits.count) ? (text.hasPrefix("+") ? "+" : "") + digits : nil
            }
        } + [
            Key(name: "website", expected: "an address such as https://example.org") { text in
                !text.contains(" ")
                    && isDomain(text.trimmingPrefix("https://").trimmingPrefix("http://").prefix { $0 != "/" })
                    ? text : nil
            },
            Key(name: "tax_number", expected: "5 to 20 digits and letters") {
                code($0, length: 5...20)?.contains(where: \.isNumber) == true ? $0 : nil
            },
            Key(name: "vat_number", expected: "a country's two letters and its number") { text in
                code(text, length: 4...15).flatMap {
                    $0.prefix(2).allSatisfy(\.isLetter) && $0.contains(where: \.isNumber) ? $0 : nil
                }
            },
            Key(name: "iban", expected: "one or more IBANs with valid checksums, with commas between them") { text in
                let accounts = text.split(separator: ",").map { IBAN(String($0))?.text }
                return accounts.isEmpty || accounts.contains(nil)
                    ? nil : accounts.compactMap(\.self).joined(separator: ",")
            },
            Key(name: "bic", expected: "8 or 11 characters, of which the first six are letters") { text in
                code(text, length: 8...11).flatMap {
                    [8, 11].contains($0.count) && $0.prefix(6).allSatisfy(\.isLetter) ? $0 : nil
                }
            },
            Key(name: "uei", expected: "12 digits and letters, without I, O or a leading 0") { text in
                code(text, length: 12...12).flatMap {
                    $0.contains(where: "IO".contains) || $0.hasPrefix("0") ? nil : $0
                }
            },
            Key(name: "cage", expected: "5 digits and letters, without I or O") { text in
                code(text, length: 5...5).flatMap { $0.dropFirst().contains(where: "IO".contains) ? nil : $0 }
            },
        ]
        + ["mailing", "billing", "shipping"].map { kind in
            Key(name: "address.\(kind)", expected: "a street and a town") {
                $0.split(separator: " ").count >= 3 ? $0 : nil
            }
        } + [
            Key(name: "language", expected: "Tesseract's names for languages, such as eng+deu") { text in
                (try? ValueSyntax<[String]>.languages.read(SettingNode(.text(text)), ""))?.joined(
                    separator: "+")
            },
            Key(name: "date_order", expected: "day-first or month-first") {
                DateOrder(rawValue: $0.lowercased())?.rawValue
            },
        ]

    private static func isDomain(_ text: Substring) -> Bool {
        let labels = text.split(separator: ".", omittingEmptySubsequences: false)
        return labels.count >= 2
            && labels.allSatisfy { !$0.isEmpty && $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" } }
    }

    private static func code(_ text: String, length: ClosedRange<Int>) -> String? {
        let code = text.uppercased().filter { !" -/.".contains($0) }
        return length.contains(code.count) && code.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
            ? code : nil
    }

    /// In characters, well over the longest address.
    private static let longestValue = 500

    /// Nil takes the value away.
    package mutating func set(_ name: String, to value: String?) throws {
        guard let key = Self.keys.first(where: { $0.name == name }) else {
            let names = Self.keys.map(\.name)
            throw PlatenError(
                .usage, "the profile has no key `\(name)`",
                remedy: Spelling.advice(for: name, among: names, otherwise: "use \(names.joined(separator: ", "))"))
        }
        values[name] = try value.map { value in
            let text = value.split(whereSeparator: \.isNewline).map(\.trimmed).joined(separator: ", ")
            guard (1...Self.longestValue).contains(text.count), let checked = key.check(text) else {
                throw PlatenError(.usage, "`\(name)` cannot be `\(value)`", remedy: "give \(key.expected)")
            }
            return checked
        }
    }

    /// Throws if a value that was written by hand is not valid.
    func checked() throws -> Profile {
        try values.sorted { $0.key < $1.key }.reduce(into: Profile()) { try $0.set($1.key, to: $1.value) }
    }

    /// The pipeline that others start from.
    package var defaults: Pipeline {
        var pipeline = Pipeline()
        if let languages = values["language"] { pipeline.languages = languages.split(separator: "+").map(String.init) }
        pipeline.owner.author = values["name"] ?? values["organization"]
        pipeline.owner.names = [values["name"], values["organization"]].compactMap(\.self)
        pipeline.owner.accounts = (values["iban"] ?? "").split(separator: ",").map(String.init)
        let contacts = ["email", "phone", "mobile", "fax", "website", "tax_number", "vat_number"]
        pipeline.owner.contacts = contacts.compactMap { values[$0] }
        pipeline.owner.dateOrder = values["date_order"].flatMap(DateOrder.init)
        return pipeline
    }
}
