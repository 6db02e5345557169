extension String {
    /// Safe in XML text and in quoted attributes. Characters that XML forbids become U+FFFD.
    package var xmlEscaped: String {
        unicodeScalars.reduce(into: "") { text, scalar in
            switch scalar {
            case "&": text += "&amp;"
            case "<": text += "&lt;"
            case ">": text += "&gt;"
            case "\"": text += "&quot;"
            case "\t", "\n", "\r": text += "&#\(scalar.value);"
            case ..<" ", "\u{FFFE}", "\u{FFFF}": text += "\u{FFFD}"
            default: text.unicodeScalars.append(scalar)
            }
        }
    }

    /// The text as a JSON string, which is a YAML string too.
    package var json: String {
        let isPlain = utf8.allSatisfy { $0 >= 0x20 && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }
        return isPlain ? "\"\(self)\"" : (try? JSON.text(self)) ?? "null"
    }
}

extension Sequence<UInt8> {
    package var hexadecimal: String {
        let digits = Array("0123456789abcdef".utf8)
        return String(decoding: flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
    }

    /// For a URL.
    package func percentEncoded(keeping kept: String = "") -> String {
        map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isPlain =
                byte < 128
                && (character.isLetter || character.isNumber || "-._".contains(character) || kept.contains(character))
            return isPlain ? String(character) : "%" + Int(byte).padded(to: 2, radix: 16)
        }.joined()
    }
}
