import PlatenModel

/// What a model said. None of it counts until it has been found on the page.
package struct ModelResponse: Sendable, Codable {
    /// The provider's name, a slash, and the model's.
    let model: String
    let type: DocumentType?
    let values: [String: String]

    /// Fails unless there is a JSON object in the answer, which may have words or a code fence around it.
    init?(answer: String, by model: String) {
        guard let first = answer.firstIndex(of: "{"), let last = answer.lastIndex(of: "}"), first < last else {
            return nil
        }
        let json = JSONValue(answer[first...last].utf8)
        guard json != .null else { return nil }
        self.model = model
        type = json["type"].text.flatMap(DocumentType.init)
        values = json.entries.compactMapValues(\.text)
    }
}
