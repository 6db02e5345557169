/// The parts of a request on which services and their models disagree. None says beforehand what it takes, so they
/// are adapted to what it refuses.
struct RequestParameters: Equatable, Sendable {
    /// Ollama knows only the older key. OpenAI's reasoning models take only the newer, and it refuses both together.
    enum TokenLimitKey: String {
        case maxTokens = "max_tokens"
        case maxCompletionTokens = "max_completion_tokens"
    }

    /// Nil leaves the temperature to the service.
    private(set) var temperature: Double?
    private(set) var tokenLimit = Self.tokensWithReasoning
    private(set) var tokenLimitKey: TokenLimitKey

    private let kind: ProviderAPI

    /// A model's reasoning counts against the limit. This is what a quick one writes within the usual time limit.
    /// More would cost users of OpenAI, which counts the limit against their tokens a minute.
    private static let tokensWithReasoning = 8192
    /// An answer is one small object, and even a model with a short context has room for this.
    private static let tokensForAnswerAlone = 1024

    /// A bad request, too little credit for the limit, too many tokens for the quota, and a failed validation.
    private static let refusingStatuses: Set = [400, 402, 413, 422]

    init(kind: ProviderAPI, address: String, temperature: Double?) {
        self.kind = kind
        self.temperature = temperature
        let isOpenAIItself = kind == .openai && address == kind.usualAddress
        tokenLimitKey = isOpenAIItself ? .maxCompletionTokens : .maxTokens
    }

    /// The parameters without what an error objects to. Nil if it is about something else. No change is ever
    /// undone, so asking again comes to an end.
    func adapted(toStatus status: Int, message: String?) -> RequestParameters? {
        guard Self.refusingStatuses.contains(status), let message = message?.lowercased() else { return nil }
        var adapted = self
        if temperature != nil, message.contains("temperature") {
            adapted.temperature = nil
        } else if kind == .openai, tokenLimitKey == .maxTokens,
            message.contains(TokenLimitKey.maxCompletionTokens.rawValue)
        {
            adapted.tokenLimitKey = .maxCompletionTokens
        } else if kind != .gemini, message.contains("tokens") {
            adapted.tokenLimit = Self.tokensForAnswerAlone
        }
        return adapted == self ? nil : adapted
    }
}
