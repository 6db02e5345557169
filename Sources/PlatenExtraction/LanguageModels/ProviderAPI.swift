import PlatenModel

/// How one kind of language-model service is spoken to.
package enum ProviderAPI: String, CaseIterable, Sendable, Codable {
    /// Chat Completions, which llama.cpp and Ollama serve too.
    case openai
    /// The Messages API.
    case anthropic
    /// `generateContent`.
    case gemini

    package struct Call {
        /// What follows the provider's address.
        package let path: String
        package let headers: [String]
        package let body: [UInt8]

        fileprivate init(path: String, headers: [String?], body: some Encodable) throws {
            self.path = path
            self.headers = headers.compactMap(\.self) + ["Content-Type: application/json"]
            self.body = try JSON.encode(body)
        }
    }

    package var usualAddress: String {
        switch self {
        case .openai: "https://api.openai.com/v1"
        case .anthropic: "https://api.anthropic.com/v1"
        case .gemini: "https://generativelanguage.googleapis.com/v1beta"
        }
    }

    /// What an address without a path gets.
    package var usualPath: String { self == .gemini ? "/v1beta" : "/v1" }

    /// The HTTP request that puts a question to a model.
    package func call(model: String, parameters: RequestParameters, key: String?, question: Question) throws -> Call {
        switch self {
        case .openai:
            return try Call(
                path: "/chat/completions",
                headers: [key.map { "Authorization: Bearer \($0)" }],
                body: OpenAIRequest(question, model: model, parameters: parameters))
        case .anthropic:
            return try Call(
                path: "/messages",
                headers: [key.map { "x-api-key: \($0)" }, "anthropic-version: 2023-06-01"],
                body: AnthropicRequest(question, model: model, parameters: parameters))
        case .gemini:
            let name = model.trimmingPrefix("models/").utf8.percentEncoded()
            return try Call(
                path: "/models/\(name):generateContent",
                headers: [key.map { "x-goog-api-key: \($0)" }],
                body: GeminiRequest(question, parameters: parameters))
        }
    }

    /// All three put an error's message in the same place, and vLLM has it one level up. Gemini says there, and not
    /// in a header, how long to wait.
    package static func complaint(in body: [UInt8]) -> (message: String?, retryAfter: Double?) {
        let tree = (try? JSON.decode(JSONValue.self, from: body)) ?? .null
        let error = tree["error"]
        let delay = error["details"].items.lazy.compactMap { $0["retryDelay"].text }.first.flatMap {
            Double($0.dropLast())
        }
        let message = error["message"].text ?? error.text ?? tree["message"].text
        return (message, delay.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil })
    }
}
