/// A page as it waits for its document.
package struct EncodedPage {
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
    func body(of page: EncodedPage, number: Int) throws -> [UInt8]
    var closing: String { get }
}

extension TextFormat {
    func opening(_ summary: DocumentResult) -> String { "" }
    func body(of page: EncodedPage, number: Int) -> [UInt8] { [] }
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
