package import PlatenModel

extension ContainerFormat {
    /// Any mail has some of these among its first headers, or others that begin with `x-` or `arc-`.
    private static let mailHeaders: Set = [
        "from", "to", "subject", "date", "received", "return-path", "delivered-to", "message-id", "mime-version",
        "content-type", "dkim-signature", "authentication-results",
    ]

    /// Recognizes a container by its first bytes.
    package init?(sniffing head: [UInt8]) {
        if head.starts(with: "PK\u{3}\u{4}".utf8) || head.starts(with: "PK\u{5}\u{6}".utf8) {
            self = .zip
        } else if Self.beginsMail(head) {
            self = .eml
        } else {
            return nil
        }
    }

    /// Recognizes a container among files that nobody has named. Many programs save their documents as ZIP archives
    /// or in the form of a mail, so a file with such a program's extension is none.
    package init?(sniffing head: [UInt8], named name: FilePath) {
        guard name.suffix.isEmpty || name.hasScanSuffix || Self(rawValue: name.suffix) != nil else { return nil }
        self.init(sniffing: head)
    }

    /// To follow "it is".
    package var noun: String { self == .zip ? "a ZIP archive" : "a mail" }

    private static func beginsMail(_ head: [UInt8]) -> Bool {
        // A header's name comes first, and is ASCII.
        let name = head.withoutMailPreamble.prefix { $0 != UInt8(ascii: ":") }
        guard name.allSatisfy(Unicode.ASCII.isASCII) else { return false }
        let text = String(decoding: head.withoutMailPreamble, as: UTF8.self).lowercased()
        // A PDF that was saved with a web server's headers is no mail.
        if text.contains("%pdf-"), !text.contains("boundary=") { return false }
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let names = lines.prefix { !$0.isEmpty }.filter { $0.first?.isWhitespace == false }.map { line in
            let name = line.prefix { $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) }
            return line.dropFirst(name.count).first == ":" ? String(name) : ""
        }
        return names.first?.isEmpty == false
            && names.contains { mailHeaders.contains($0) || $0.hasPrefix("x-") || $0.hasPrefix("arc-") }
    }
}

extension [UInt8] {
    /// Without a byte order mark, and the line with which a mailbox begins each mail.
    var withoutMailPreamble: ArraySlice<UInt8> {
        let rest = self[...].trimmingPrefix("\u{FEFF}".utf8)
        return rest.starts(with: "From ".utf8) ? rest.drop { $0 != UInt8(ascii: "\n") }.dropFirst() : rest
    }
}
