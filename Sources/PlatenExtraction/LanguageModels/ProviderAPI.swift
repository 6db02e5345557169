import PlatenModel

/// How one kind of language-model service is spoken to.
package enum ProviderAPI: String, CaseIterable, Sendable, Codable {
    /// Chat Completions, which llama.cpp and Ollama serve too.
    case openai
    /// The Messages API.
    case anthropic
    /// `generateContent`.
    case gemini

    /// An HTTP request.
    struct Call {
        /// What follows the provider's address.
        let path: String
        let headers: [String]
        let body: [UInt8]

        fileprivate init(path: String, headers: [String?], body: some Encodable) throws {
            self.path = path
            self.headers = headers.compactMap(\.self) + ["Content-Type: application/json"]
            self.body = try JSON.encode(body)
        }
    }

    /// The address of the service that the API comes from.
    var usualAddress: String {
        switch self {
        case .openai: "https://api.openai.com/v1"
        case .anthropic: "https://api.anthropic.com/v1"
        case .gemini: "https://generativelanguage.googleapis.com/v1beta"
        }
    }

    /// What that service's keys start with.
    var usualKeyPrefix: String {
        switch self {
        case .openai: "sk-"
        case .anthropic: "sk-ant-"
        case .gemini: ""
        }
    }

    /// The path for an address that has none.
    var usualPath: String { self == .gemini ? "/v1beta" : "/v1" }

    /// The HTTP request that puts a question to a model.
    func call(model: String, parameters: RequestParameters, key: String?, question: Question) throws -> Call {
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
}
