import Testing

@testable import PlatenExtraction

@Suite struct RequestParametersTests {
    private let local = RequestParameters(kind: .openai, address: "http://localhost:11434/v1", temperature: 0)

    @Test func onlyOpenAIItselfIsSentTheNewerKey() {
        let own = RequestParameters(kind: .openai, address: ProviderAPI.openai.usualAddress, temperature: 0)
        #expect(own.tokenLimitKey == .maxCompletionTokens)
        #expect(local.tokenLimitKey == .maxTokens)
    }

    @Test(arguments: [
        "Unsupported value: 'temperature' does not support 0 with this model.",
        "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
        "This model's maximum context length is 4096 tokens.",
    ])
    func theSameRefusalOverAndOverComesToAnEnd(message: String) {
        let attempts = Array(sequence(first: local) { $0.adapted(toStatus: 400, message: message) }.prefix(10))
        #expect((2...3).contains(attempts.count))
    }

    @Test func aModelWithAShortContextGetsALowerLimit() {
        let adapted = local.adapted(toStatus: 400, message: "max_tokens: 8192 > 4096, which is the maximum")
        #expect(adapted?.tokenLimit == 1024)
        #expect(adapted?.temperature == 0)
    }

    @Test(arguments: [(400, "No such model"), (429, "Too many tokens a minute"), (500, "temperature sensor")])
    func anotherErrorChangesNothing(status: Int, message: String) {
        #expect(local.adapted(toStatus: status, message: message) == nil)
    }
}
