import PlatenInterop
package import PlatenModel
package import PlatenSystem
import Synchronization

/// Puts questions to the providers, one after the other until one answers. It runs in no worker.
package final class Assistant: Sendable {
    package struct Answer: Sendable, Codable {
        package var response: ModelResponse?
        /// Why there is no response.
        package var warning: String?

        package init(response: ModelResponse? = nil, warning: String? = nil) {
            self.response = response
            self.warning = warning
        }
    }

    /// Why a provider gave no answer.
    private struct ProviderFailure: Error {
        let reason: String
        /// How long to leave the provider alone. Nil where only this question is at fault.
        var cooldown: Duration?
    }

    /// A time in which a provider is not asked, because it has failed.
    private struct Cooldown {
        let end: ContinuousClock.Instant
        let reason: String
    }

    /// A provider that is down costs one time limit a minute, and not one a document.
    private static let usualCooldown = Duration.seconds(60)
    /// A day. A service may ask for any wait, even one that a `Duration` cannot hold.
    private static let longestWaitSeconds = 86400.0
    /// A brief fault passes within a few tries. After that the next provider is the better hope.
    private static let mostAttempts = 3
    /// The wait grows by this with each attempt, where the service names none.
    private static let backoffStep = Duration.milliseconds(500)
    /// Short enough that an interrupt during a wait feels immediate.
    private static let cancellationInterval = Duration.milliseconds(50)

    private let store: ProviderStore
    private let providers: [Provider]
    private let timeLimit: Duration
    // These three are by the provider's name.
    private let cooldowns = Mutex<[String: Cooldown]>([:])
    private let keys = Mutex<[String: String?]>([:])
    /// What each provider has taken, so that it need refuse a parameter only once in a run.
    private let acceptedParameters = Mutex<[String: RequestParameters]>([:])

    package init(_ settings: AssistSettings) throws {
        store = try ProviderStore()
        providers = try settings.providers.isEmpty ? store.providers : settings.providers.map(store.provider)
        timeLimit = .seconds(settings.seconds)
    }

    /// The first provider's response, or a warning that says why each has failed.
    package func ask(_ question: Question, cancellation: Cancellation) throws -> Answer {
        var reasons: [String] = []
        for provider in providers {
            if let cooldown = cooldowns.withLock({ $0[provider.name] }), cooldown.end > .now {
                reasons.append("\(provider.name): \(cooldown.reason)")
                continue
            }
            do {
                return Answer(response: try ask(question, of: provider, cancellation: cancellation))
            } catch let failure as ProviderFailure {
                if let duration = failure.cooldown {
                    cooldowns.withLock { $0[provider.name] = Cooldown(end: .now + duration, reason: failure.reason) }
                }
                reasons.append("\(provider.name): \(failure.reason)")
            }
        }
        let explanation = reasons.isEmpty ? "there is no provider" : reasons.joined(separator: "; ")
        return Answer(warning: "no language model gave an opinion (\(explanation))")
    }

    /// Asks about an invented receipt. Returns why that failed, or nil.
    package func test(_ provider: Provider, cancellation: Cancellation) throws -> String? {
        let question = Question(asksType: true, fields: ["total"], text: "CORNER SHOP\nTEA 2.50\nTOTAL 2.50")
        do {
            _ = try ask(question, of: provider, cancellation: cancellation)
            return nil
        } catch let failure as ProviderFailure {
            return failure.reason
        }
    }

    private func ask(_ question: Question, of provider: Provider, cancellation: Cancellation) throws -> ModelResponse {
        let key = try key(of: provider)
        let deadline = ContinuousClock.now + timeLimit
        var parameters =
            acceptedParameters.withLock { $0[provider.name] }
            ?? RequestParameters(kind: provider.kind, address: provider.url, temperature: provider.temperature)
        var isAdapted = false
        var attempt = 1
        while true {
            let call = try provider.kind.call(
                model: provider.model, parameters: parameters, key: key, question: question)
            let response = try post(call, to: provider, by: deadline, cancellation: cancellation)
            if response.status == HTTPStatus.ok {
                if isAdapted { acceptedParameters.withLock { $0[provider.name] = parameters } }
                return try Self.response(in: ModelReply(response.body, from: provider.kind), of: provider)
            }
            let error = ErrorResponse(response.body)
            if let adapted = parameters.adapted(toStatus: response.status, message: error.message) {
                parameters = adapted
                isAdapted = true
                continue
            }
            let reason = error.reason(status: response.status, hiding: key)
            guard HTTPStatus.transient.contains(response.status) else {
                let isQuestionAtFault = response.status == HTTPStatus.badRequest
                throw ProviderFailure(reason: reason, cooldown: isQuestionAtFault ? nil : Self.usualCooldown)
            }
            let requestedWait = Self.requestedWait(in: response, error: error)
            let nextAttempt = ContinuousClock.now + (requestedWait ?? Self.backoffStep * attempt)
            guard attempt < Self.mostAttempts, nextAttempt < deadline else {
                throw ProviderFailure(reason: reason, cooldown: requestedWait ?? Self.usualCooldown)
            }
            try Self.wait(until: nextAttempt, cancellation: cancellation)
            attempt += 1
        }
    }

    private static func requestedWait(in response: HTTP.Response, error: ErrorResponse) -> Duration? {
        guard let seconds = response.retryAfter.map(Double.init) ?? error.retryAfterSeconds else { return nil }
        return .seconds(min(seconds, longestWaitSeconds))
    }

    private static func wait(until instant: ContinuousClock.Instant, cancellation: Cancellation) throws {
        while .now < instant {
            try cancellation.check()
            Host.sleep(for: cancellationInterval)
        }
    }

    private static func response(in reply: ModelReply, of provider: Provider) throws -> ModelResponse {
        switch reply {
        case .cutOff:
            throw ProviderFailure(reason: "its answer was cut off at the token limit")
        case .declined(let cause):
            throw ProviderFailure(reason: "it declined to answer: \(cause)")
        case .text(let text):
            guard let response = ModelResponse(answer: text, by: "\(provider.name)/\(provider.model)") else {
                throw ProviderFailure(reason: "its answer has no JSON object in it")
            }
            return response
        }
    }

    private func key(of provider: Provider) throws -> String? {
        try keys.withLock { keys in
            if let known = keys[provider.name] { return known }
            do {
                let key = try store.key(of: provider)
                keys[provider.name] = .some(key)
                return key
            } catch let error as PlatenError {
                throw ProviderFailure(reason: "\(error)", cooldown: Self.usualCooldown)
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
            throw ProviderFailure(reason: failure.description, cooldown: Self.usualCooldown)
        }
    }
}
