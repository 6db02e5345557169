import PlatenModel

/// What a language-model service says in the body of a response that is no success.
struct ErrorResponse {
    let message: String?
    /// How many seconds to wait. Gemini says so here, and not in a header.
    let retryAfterSeconds: Double?

    /// Enough for a sentence or two in a warning.
    private static let longestMessage = 160
    /// A service that masks a key shows about so many characters of each end.
    private static let keyPrefixLength = 6
    private static let keySuffixLength = 4

    /// All three APIs put the message in the same place, and vLLM has it one level up.
    init(_ body: [UInt8]) {
        let json = JSONValue(body)
        let error = json["error"]
        message = error["message"].text ?? error.text ?? json["message"].text
        let delay = error["details"].items.lazy.compactMap { $0["retryDelay"].text }.first
        retryAfterSeconds = delay.flatMap(Self.seconds)
    }

    /// What went wrong, for the user. A service may repeat the key, or its two ends, and such words are left out.
    func reason(status: Int, hiding key: String?) -> String {
        guard status != HTTPStatus.unauthorized, status != HTTPStatus.forbidden else {
            return "it refused the key (HTTP \(status))"
        }
        let keyEnds = key.map { [$0.prefix(Self.keyPrefixLength), $0.suffix(Self.keySuffixLength)] } ?? []
        let words = (message ?? "").split(whereSeparator: \.isWhitespace).map { word in
            keyEnds.contains { word.contains($0) } ? "…" : word
        }
        guard !words.isEmpty else { return "HTTP \(status)" }
        return "HTTP \(status): \(words.joined(separator: " ").prefix(Self.longestMessage))"
    }

    /// Reads a duration such as `1.5s`.
    private static func seconds(in duration: String) -> Double? {
        guard let seconds = Double(duration.dropLast()), seconds.isFinite, seconds >= 0 else { return nil }
        return seconds
    }
}

/// The statuses of HTTP that decide what to do next.
enum HTTPStatus {
    static let ok = 200
    static let badRequest = 400
    static let unauthorized = 401
    static let forbidden = 403
    /// Worth another try: too many requests, and a server in trouble. 529 is Anthropic's "overloaded".
    static let transient: Set = [408, 429, 500, 502, 503, 504, 529]
}
