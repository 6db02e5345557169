/// A format that is written a page at a time, so that no document need fit in memory.
package protocol TextFormat {
    /// `summary` has no pages.
    func opening(_ summary: DocumentResult) throws -> String
    /// Takes the page as it is stored, so that each format decodes only what it needs.
    func body(page number: Int, json: [UInt8]) throws -> [UInt8]
    var closing: String { get }
}

extension OutputFormat {
    package var textFormat: (any TextFormat)? {
        switch self {
        case .txt: PlainTextFormat()
        case .json: ResultFormat()
        case .hocr: HOCRFormat()
        case .alto: ALTOFormat()
        case .pdf, .png, .jpeg, .tiff: nil
        }
    }
}

/// The text, with a form feed at the end of each page.
struct PlainTextFormat: TextFormat {
    let closing = ""

    func opening(_ summary: DocumentResult) -> String { "" }

    private struct Text: Decodable {
        struct Line: Decodable {
            let text: String
            let paragraph: Int
        }

        let lines: [Line]
    }

    func body(page number: Int, json: [UInt8]) throws -> [UInt8] {
        let formFeed: UInt8 = 0x0C
        let text = Page.text(of: try JSON.decode(Text.self, from: json).lines.map { ($0.text, $0.paragraph) })
        return text.utf8.filter { $0 != formFeed } + [formFeed]
    }
}

/// The result file: the document's own keys on the first line, and then a line for each page.
struct ResultFormat: TextFormat {
    let closing = "\n]}\n"

    func opening(_ summary: DocumentResult) throws -> String {
        try """
        {"schema":\(summary.schema),"source":\(JSON.text(summary.source)),"type":"\(summary.type.rawValue)",\
        "confidence":\(summary.confidence.decimal(places: 3)),"tags":[],"warnings":\(JSON.text(summary.warnings)),\
        "fields":{},"pairs":[],"pages":[

        """
    }

    func body(page number: Int, json: [UInt8]) -> [UInt8] { (number == 1 ? "" : ",\n").utf8 + json }
}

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
}
