import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct ProviderAPITests {
    private let question = Question(asksType: false, fields: ["total"], text: "a \"b\"\n")

    private func body(for kind: ProviderAPI, address: String = "", temperature: Double?) throws -> String {
        let parameters = RequestParameters(kind: kind, address: address, temperature: temperature)
        let call = try kind.call(model: "m1", parameters: parameters, key: nil, question: question)
        return String(decoding: call.body, as: UTF8.self).replacing(question.instruction, with: "…")
    }

    @Test func openAIGetsTheInstructionAsAMessage() throws {
        let expected = #"""
            {"max_completion_tokens":8192,\#
            "messages":[{"content":"…","role":"system"},{"content":"a \"b\"\n","role":"user"}],\#
            "model":"m1","response_format":{"type":"json_object"},"temperature":0}
            """#
        #expect(try body(for: .openai, address: ProviderAPI.openai.usualAddress, temperature: 0) == expected)
    }

    @Test func anthropicGetsNoTemperatureWhereThereIsNone() throws {
        let expected = #"""
            {"max_tokens":8192,"messages":[{"content":"a \"b\"\n","role":"user"}],"model":"m1","system":"…"}
            """#
        #expect(try body(for: .anthropic, temperature: nil) == expected)
    }

    @Test func geminiGetsItsSettingsInAnObjectOfTheirOwn() throws {
        let expected = #"""
            {"contents":[{"parts":[{"text":"a \"b\"\n"}],"role":"user"}],\#
            "generationConfig":{"responseMimeType":"application/json","temperature":0.7},\#
            "systemInstruction":{"parts":[{"text":"…"}]}}
            """#
        #expect(try body(for: .gemini, temperature: 0.7) == expected)
    }

    @Test func anErrorNeverRepeatsAnEndOfTheKey() {
        let error = ErrorResponse(Array(#"{"error":{"message":"The key secret*** or ***6789 is wrong"}}"#.utf8))
        #expect(error.reason(status: 400, hiding: "secret-key-0123456789") == "HTTP 400: The key … or … is wrong")
    }

    @Test(arguments: [("1.5s", 1.5), ("-1s", nil), ("infs", nil)] as [(String, Double?)])
    func geminiSaysInItsErrorHowLongToWait(delay: String, seconds: Double?) {
        let body = #"{"error":{"details":[{},{"retryDelay":"\#(delay)"}]}}"#
        #expect(ErrorResponse(Array(body.utf8)).retryAfterSeconds == seconds)
    }

    @Test func theFileOfProvidersKeepsItsBytes() throws {
        let provider = try Provider(
            name: "one", kind: .openai, url: "https://models.example", model: "m1", temperature: 0,
            key: .variable(name: "KEY"))
        let expected = #"""
            {"providers":[{"key":{"variable":{"name":"KEY"}},"kind":"openai","model":"m1","name":"one",\#
            "temperature":0,"url":"https://models.example/v1"}],"version":1}
            """#
        #expect(try JSON.text(ProvidersRecord([provider])) == expected)
    }
}
