/// How a language model's turn ended.
enum ModelReply: Equatable {
    case text(String)
    /// It ran out of tokens or of context.
    case cutOff
    /// The model or a filter would not answer. The cause is the service's own code, and never words of the model.
    case declined(cause: String)

    private static let cutOffReasons: Set = ["length", "max_tokens", "model_context_window_exceeded", "MAX_TOKENS"]
    private static let decliningReasons: Set = [
        "content_filter", "refusal", "SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII",
    ]

    /// Reads the body of a successful response. Where that is no answer of this kind, the text is empty.
    init(_ body: [UInt8], from kind: ProviderAPI) {
        let json = JSONValue(body)
        switch kind {
        case .openai:
            let choice = json["choices"].items.first ?? .null
            let isRefused = choice["message"]["refusal"].text?.isEmpty == false
            self.init([choice["message"]["content"]], stopReason: isRefused ? "refusal" : choice["finish_reason"].text)
        case .anthropic:
            self.init(json["content"].items.map { $0["text"] }, stopReason: json["stop_reason"].text)
        case .gemini:
            if let cause = json["promptFeedback"]["blockReason"].text {
                self = .declined(cause: Self.decliningReasons.contains(cause) ? cause : "OTHER")
                return
            }
            let candidate = json["candidates"].items.first ?? .null
            let parts = candidate["content"]["parts"].items.filter { $0["thought"] != .bool(true) }
            self.init(parts.map { $0["text"] }, stopReason: candidate["finishReason"].text)
        }
    }

    private init(_ parts: [JSONValue], stopReason: String?) {
        switch stopReason {
        case let reason? where Self.cutOffReasons.contains(reason): self = .cutOff
        case let reason? where Self.decliningReasons.contains(reason): self = .declined(cause: reason)
        default: self = .text(parts.compactMap(\.text).joined())
        }
    }
}
