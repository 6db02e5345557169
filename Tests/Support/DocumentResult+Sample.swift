import PlatenModel

extension DocumentResult {
    /// The result of a receipt with these fields, and no pages.
    static func receipt(_ fields: [String: String]) -> DocumentResult {
        var result = DocumentResult(
            source: .init(path: "in/a.jpg", sha256: ""),
            classification: Classification(type: .receipt, confidence: 1, reasons: []), confidence: 0.9)
        result.fields = fields.mapValues {
            Field($0, text: $0, confidence: 1, page: 1, box: Box(left: 0, top: 0, right: 1, bottom: 1))
        }
        return result
    }
}
