/// A page as it waits for its document.
package struct StoredPage {
    /// As it stands in the result file.
    package var json: [UInt8]
    package let text: String

    package init(json: [UInt8], text: String) {
        self.json = json
        self.text = text
    }
}

/// A format that is written a page at a time, so that no document need fit in memory.
package protocol TextFormat {
    /// `summary` has no pages.
    func opening(_ summary: DocumentResult) throws -> String
    func body(of page: StoredPage, number: Int) throws -> [UInt8]
    var closing: String { get }
}

extension TextFormat {
    func opening(_ summary: DocumentResult) -> String { "" }
    func body(of page: StoredPage, number: Int) -> [UInt8] { [] }
    var closing: String { "" }
}

extension OutputFormat {
    package var textFormat: (any TextFormat)? {
        switch self {
        case .txt: PlainTextFormat()
        case .json: ResultFormat()
        case .hocr: HOCRFormat()
        case .alto: ALTOFormat()
        case .csv: TableFormat()
        case .vcf: VCardFormat()
        case .pdf, .png, .jpeg, .tiff: nil
        }
    }
}

/// The text, with a form feed at the end of each page.
struct PlainTextFormat: TextFormat {
    func body(of page: StoredPage, number: Int) -> [UInt8] {
        let formFeed: UInt8 = 0x0C
        return page.text.utf8.filter { $0 != formFeed } + [formFeed]
    }
}

/// The result file: the document's own keys on the first line, and then a line for each page.
struct ResultFormat: TextFormat {
    let closing = "\n]}\n"

    func opening(_ summary: DocumentResult) throws -> String {
        let keys: [(String, (any Encodable)?)] = [
            ("schema", summary.schema), ("source", summary.source), ("type", summary.type),
            ("typeConfidence", summary.typeConfidence), ("typeReasons", summary.typeReasons),
            ("typeModel", summary.typeModel), ("trial", summary.trial), ("confidence", summary.confidence),
            ("title", summary.title), ("tags", summary.tags), ("warnings", summary.warnings),
            ("fields", summary.fields),
            ("pairs", summary.pairs), ("items", summary.items), ("barcodes", summary.barcodes),
            ("dropped", summary.dropped),
        ]
        return try "{" + keys.compactMap { key, value in try value.map { try "\"\(key)\":\(JSON.text($0))," } }.joined()
            + #""pages":["#
    }

    func body(of page: StoredPage, number: Int) -> [UInt8] { (number == 1 ? "" : ",\n").utf8 + page.json }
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
