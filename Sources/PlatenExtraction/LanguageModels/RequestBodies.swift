/// A message as OpenAI and Anthropic take it.
private struct ChatMessage: Encodable {
    let role: String
    let content: String
}

/// The body of a request to OpenAI's Chat Completions API.
struct OpenAIRequest: Encodable {
    private let model: String
    private let temperature: Double?
    private let maxTokens: Int?
    private let maxCompletionTokens: Int?
    private let responseFormat = ["type": "json_object"]
    private let messages: [ChatMessage]

    private enum CodingKeys: String, CodingKey {
        case model, temperature, messages
        case maxTokens = "max_tokens"
        case maxCompletionTokens = "max_completion_tokens"
        case responseFormat = "response_format"
    }

    init(_ question: Question, model: String, parameters: RequestParameters) {
        self.model = model
        temperature = parameters.temperature
        maxTokens = parameters.tokenLimitKey == .maxTokens ? parameters.tokenLimit : nil
        maxCompletionTokens = parameters.tokenLimitKey == .maxCompletionTokens ? parameters.tokenLimit : nil
        messages = [
            ChatMessage(role: "system", content: question.instruction),
            ChatMessage(role: "user", content: question.text),
        ]
    }
}

/// The body of a request to Anthropic's Messages API.
struct AnthropicRequest: Encodable {
    private let model: String
    private let temperature: Double?
    private let maxTokens: Int
    private let system: String
    private let messages: [ChatMessage]

    private enum CodingKeys: String, CodingKey {
        case model, temperature, system, messages
        case maxTokens = "max_tokens"
    }

    init(_ question: Question, model: String, parameters: RequestParameters) {
        self.model = model
        temperature = parameters.temperature
        maxTokens = parameters.tokenLimit
        system = question.instruction
        messages = [ChatMessage(role: "user", content: question.text)]
    }
}

/// The body of a request to Gemini's `generateContent`. The model is named in the address.
struct GeminiRequest: Encodable {
    private struct Part: Encodable {
        let text: String
    }

    private struct Content: Encodable {
        let role: String?
        let parts: [Part]
    }

    private struct GenerationConfig: Encodable {
        let temperature: Double?
        let responseMimeType: String
    }

    private let systemInstruction: Content
    private let contents: [Content]
    private let generationConfig: GenerationConfig

    init(_ question: Question, parameters: RequestParameters) {
        systemInstruction = Content(role: nil, parts: [Part(text: question.instruction)])
        contents = [Content(role: "user", parts: [Part(text: question.text)])]
        generationConfig = GenerationConfig(temperature: parameters.temperature, responseMimeType: "application/json")
    }
}
