import PlatenInterop
package import PlatenModel
package import PlatenSystem
import Synchronization

/// Puts questions to the providers, one after the other until one answers. It runs in no worker.
package final class Assistant: Sendable {
    package struct Answer: Sendable, Codable {
        package var response: ModelResponse?
        /// Why there is none.
        package var warning: String?

        package init(response: ModelResponse? = nil, warning: String? = nil) {
            self.response = response
            self.warning = warning
        }
    }

    private struct Refusal: Error {
        let reason: String
        /// How long the provider wants to be left alone. Nil where only this question is at fault.
        var pause: Duration?
    }

    private let store: ProviderStore
    private let providers: [Provider]
    private let limit: Duration
    /// A provider that is down costs one time limit a minute, and not one a document.
    private let resting = Mutex<[String: (until: ContinuousClock.Instant, reason: String)]>([:])
    private let keys = Mutex<[String: String?]>([:])
    /// What each provider has taken, so that it need refuse a parameter only once in a run.
    private let accepted = Mutex<[String: RequestParameters]>([:])

    private static let rest = Duration.seconds(60)
    private static let attempts = 3
    /// Worth another try: too many requests, and a server in trouble. 529 is Anthropic's "overloaded".
    private static let passing: Set = [408, 429, 500, 502, 503, 504, 529]

    package init(_ settings: AssistSettings) throws {
        store = try ProviderStore()
        providers = try settings.providers.isEmpty ? store.providers : settings.providers.map(store.provider)
        limit = .seconds(settings.seconds)
    }

    package func ask(_ question: Question, cancellation: Cancellation) throws -> Answer {
        var reasons: [String] = []
        for provider in providers {
            if let (until, reason) = resting.withLock({ $0[provider.name] }), until > .now {
                reasons.append("\(provider.name): \(reason)")
                continue
            }
            do {
                return Answer(response: try ask(question, of: provider, cancellation: cancellation))
            } catch let refusal as Refusal {
                if let pause = refusal.pause { resting.withLock { $0[provider.name] = (.now + pause, refusal.reason) } }
                reasons.append("\(provider.name): \(refusal.reason)")
            }
        }
        return Answer(
            warning:
                "no language model gave an opinion (\(reasons.isEmpty ? "there is no provider" : reasons.joined(separator: "; ")))"
        )
    }

    /// Asks about an invented receipt. Returns why that failed, or nil.
    package func test(_ provider: Provider, cancellation: Cancellation) throws -> String? {
        do {
            _ = try ask(
                Question(asksType: true, fields: ["total"], text: "CORNER SHOP\nTEA 2.50\nTOTAL 2.50"), of: provider,
                cancellation: cancellation)
            return nil
        } catch let refusal as Refusal {
            return refusal.reason
        }
    }

    private func ask(_ question: Question, of provider: Provider, cancellation: Cancellation) throws -> ModelResponse {
        let key = try key(of: provider)
        let deadline = ContinuousClock.now + limit
        var parameters =
            accepted.withLock { $0[provider.name] }
            ?? RequestParameters(kind: provider.kind, address: provider.url, temperature: provider.temperature)
        var isAdapted = false
        var attempt = 1
        while true {
            let call = try provider.kind.call(
                model: provider.model, parameters: parameters, key: key, question: question)
            let response = try post(call, to: provider, by: deadline, cancellation: cancellation)
            if response.status == 200 {
                if isAdapted { accepted.withLock { $0[provider.name] = parameters } }
                return try Self.opinion(in: ModelReply(response.body, from: provider.kind), of: provider)
            }
            let complaint = ProviderAPI.complaint(in: response.body)
            if let adapted = parameters.adapted(toStatus: response.status, message: complaint.message) {
                parameters = adapted
                isAdapted = true
                continue
            }
            let reason = Self.reason(status: response.status, message: complaint.message, key: key)
            guard Self.passing.contains(response.status) else {
                throw Refusal(reason: reason, pause: response.status == 400 ? nil : Self.rest)
            }
            let asked = (response.retryAfter.map(Double.init) ?? complaint.retryAfter).map {
                Duration.seconds(min($0, 86400))
            }
            let resumption = ContinuousClock.now + (asked ?? .milliseconds(500 * attempt))
            guard attempt < Self.attempts, resumption < deadline else {
                throw Refusal(reason: reason, pause: asked ?? Self.rest)
            }
            while .now < resumption {
                try cancellation.check()
                Host.sleep(for: .milliseconds(50))
            }
            attempt += 1
        }
    }

    private static func opinion(in reply: ModelReply, of provider: Provider) throws -> ModelResponse {
        switch reply {
        case .cutOff:
            throw Refusal(reason: "its answer was cut off at the token limit")
        case .declined(let cause):
            throw Refusal(reason: "it declined to answer: \(cause)")
        case .text(let text):
            guard let opinion = ModelResponse(answer: text, by: "\(provider.name)/\(provider.model)") else {
                throw Refusal(reason: "its answer has no JSON object in it")
            }
            return opinion
        }
    }

    private func key(of provider: Provider) throws -> String? {
        try keys.withLock { keys in
            do {
                let key = try keys[provider.name] ?? store.key(of: provider)
                keys[provider.name] = .some(key)
                return key
            } catch let error as PlatenError {
                throw Refusal(reason: "\(error)", pause: Self.rest)
            }
        }
    }

    private func post(
        _ call: ProviderAPI.Call, to provider: Provider, by deadline: ContinuousClock.Instant,
        cancellation: Cancellation
    ) throws -> HTTP.Response {
        do {
            return try HTTP.post(
                call.body, to: provider.url + call.path, headers: call.headers, limit: deadline - .now,
                cancellation: cancellation)
        } catch let failure as HTTP.Failure {
            throw Refusal(reason: failure.description, pause: Self.rest)
        }
    }

    /// A service may repeat the key, or its two ends, in its message.
    private static func reason(status: Int, message: String?, key: String?) -> String {
        guard status != 401, status != 403 else { return "it refused the key (HTTP \(status))" }
        let ends = key.map { [String($0.prefix(6)), String($0.suffix(4))] } ?? []
        let words = (message ?? "").split(whereSeparator: \.isWhitespace).map { word in
            ends.contains { word.contains($0) } ? "…" : word
        }
        return "HTTP \(status)" + (words.isEmpty ? "" : ": " + words.joined(separator: " ").prefix(160))
    }
}
