import PlatenModel

/// A business card's contact as vCard 3.0 (RFC 2426), the version that every address book imports.
struct VCardFormat: TextFormat {
    /// The RFC's limit on a line, in bytes.
    private static let longestLine = 75

    func applies(to summary: DocumentResult) -> Bool { summary.type == .businessCard }

    func header(_ summary: DocumentResult) -> String {
        func value(_ field: String) -> String? { summary.fields[field].map { Self.escaped($0.value) } }
        let names = (value("name") ?? "").split(separator: " ")
        let properties: [(String, String?)] = [
            ("BEGIN", "VCARD"), ("VERSION", "3.0"),
            ("N", "\(names.last ?? "");\(names.dropLast().joined(separator: " "));;;"),
            ("FN", value("name") ?? value("organization") ?? value("email") ?? ""), ("ORG", value("organization")),
            ("TITLE", value("title")), ("TEL;TYPE=WORK,VOICE", value("phone")), ("EMAIL;TYPE=INTERNET", value("email")),
            ("URL", value("website")), ("ADR;TYPE=WORK", value("address").map { ";;\($0);;;;" }), ("END", "VCARD"),
        ]
        return properties.compactMap { name, value in value.map { Self.folded("\(name):\($0)") + "\r\n" } }.joined()
    }

    private static func escaped(_ text: String) -> String {
        var result = ""
        for scalar in text.unicodeScalars {
            if "\\,;".unicodeScalars.contains(scalar) { result += "\\" }
            let isControl = scalar < " "
            result.unicodeScalars.append(isControl ? " " : scalar)
        }
        return result
    }

    /// Breaks a long line between characters. Each continuation starts with a space.
    private static func folded(_ line: String) -> String {
        var result = ""
        var length = 0
        for scalar in line.unicodeScalars {
            if length + scalar.utf8.count > longestLine {
                result += "\r\n "
                length = 1
            }
            result.unicodeScalars.append(scalar)
            length += scalar.utf8.count
        }
        return result
    }

    func body(of page: EncodedPage, number: Int) -> [UInt8] { [] }
}
