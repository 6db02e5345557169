package import PlatenModel

/// What a model said. None of it counts until it has been found on the page.
package struct ModelResponse: Sendable, Codable {
    /// The provider's name, a slash, and the model's.
    package let model: String
    package let type: DocumentType?
    package let values: [String: String]

    /// Nil unless there is a JSON object in the answer, which may have words or a code fence around it.
    package init?(answer: String, by model: String) {
        guard let first = answer.firstIndex(of: "{"), let last = answer.lastIndex(of: "}"), first < last,
            let tree = try? JSON.decode(JSONValue.self, from: answer[first...last].utf8), tree != .null
        else { return nil }
        self.model = model
        type = tree["type"].text.flatMap(DocumentType.init)
        values = tree.entries.compactMapValues(\.text)
    }
}
