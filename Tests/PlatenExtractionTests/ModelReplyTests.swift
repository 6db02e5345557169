import Testing

@testable import PlatenExtraction

@Suite struct ModelReplyTests {
    private func reply(_ body: String, from kind: ProviderAPI) -> ModelReply {
        ModelReply(Array(body.utf8), from: kind)
    }

    @Test(arguments: [
        (ProviderAPI.openai, #"{"choices":[{"finish_reason":"stop","message":{"content":"{}","refusal":null}}]}"#),
        (.anthropic, #"{"stop_reason":"end_turn","content":[{"type":"thinking","thinking":"{?"},{"text":"{}"}]}"#),
        (
            .gemini,
            #"{"candidates":[{"finishReason":"STOP","content":{"parts":[{"thought":true,"text":"{?"},{"text":"{}"}]}}]}"#
        ),
    ])
    func reasoningIsNoPartOfTheText(kind: ProviderAPI, body: String) {
        #expect(reply(body, from: kind) == .text("{}"))
    }

    @Test(arguments: [
        (ProviderAPI.openai, #"{"choices":[{"finish_reason":"length","message":{"content":""}}]}"#),
        (.anthropic, #"{"stop_reason":"max_tokens","content":[{"text":"{\"total\":{}"}]}"#),
        (.anthropic, #"{"stop_reason":"model_context_window_exceeded","content":[]}"#),
        (.gemini, #"{"candidates":[{"finishReason":"MAX_TOKENS","content":{"role":"model"}}]}"#),
    ])
    func aReplyThatRanOutOfTokensIsCutOff(kind: ProviderAPI, body: String) {
        #expect(reply(body, from: kind) == .cutOff)
    }

    @Test(arguments: [
        (
            ProviderAPI.openai, #"{"choices":[{"finish_reason":"stop","message":{"refusal":"Not for Odile"}}]}"#,
            "refusal"
        ),
        (.openai, #"{"choices":[{"finish_reason":"content_filter","message":{"content":null}}]}"#, "content_filter"),
        (.anthropic, #"{"stop_reason":"refusal","content":[]}"#, "refusal"),
        (.gemini, #"{"candidates":[{"finishReason":"RECITATION"}]}"#, "RECITATION"),
        (.gemini, #"{"promptFeedback":{"blockReason":"SAFETY"}}"#, "SAFETY"),
        (.gemini, #"{"promptFeedback":{"blockReason":"Not for Odile"}}"#, "OTHER"),
    ])
    func aRefusalGivesItsCodeAndNoneOfItsWords(kind: ProviderAPI, body: String, cause: String) {
        #expect(reply(body, from: kind) == .declined(cause: cause))
    }

    @Test(arguments: ProviderAPI.allCases) func aBodyThatIsNoReplyHasNoText(kind: ProviderAPI) {
        #expect(reply("<html>", from: kind) == .text(""))
    }
}
