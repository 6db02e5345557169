/// How one kind of language-model service is spoken to.
package enum Dialect: String, CaseIterable, Sendable, Codable {
    /// Chat Completions, which llama.cpp and Ollama serve too.
    case openai
    /// The Messages API.
    case anthropic
    /// `generateContent`.
    case gemini

    package struct Call {
        /// What follows the provider's address.
        package let path: String
        package let headers: [String]
        package let body: [UInt8]
    }

    /// An answer is one small object.
    private static let longestAnswer = 1024

    package var usualAddress: String {
        switch self {
        case .openai: "https://api.openai.com/v1"
        case .anthropic: "https://api.anthropic.com/v1"
        case .gemini: "https://generativelanguage.googleapis.com/v1beta"
        }
    }

    /// What an address without a path gets.
    package var usualPath: String { self == .gemini ? "/v1beta" : "/v1" }

    package func call(model: String, temperature: Double?, key: String?, instruction: String, text: String) -> Call {
        let heat = temperature.map { #""temperature":\#($0.decimal(places: 3)),"# } ?? ""
        let user = #"{"role":"user","content":\#(text.json)}"#
        let (path, headers, body): (String, [String?], String) =
            switch self {
            case .openai:
                (
                    "/chat/completions", [key.map { "Authorization: Bearer \($0)" }],
                    #"{"model":\#(model.json),\#(heat)"max_completion_tokens":\#(Self.longestAnswer),"response_format":{"type":"json_object"},"#
                        + #""messages":[{"role":"system","content":\#(instruction.json)},\#(user)]}"#
                )
            case .anthropic:
                (
                    "/messages", [key.map { "x-api-key: \($0)" }, "anthropic-version: 2023-06-01"],
                    #"{"model":\#(model.json),\#(heat)"max_tokens":\#(Self.longestAnswer),"system":\#(instruction.json),"messages":[\#(user)]}"#
                )
            case .gemini:
                (
                    "/models/\(model.trimmingPrefix("models/").utf8.percentEncoded()):generateContent",
                    [key.map { "x-goog-api-key: \($0)" }],
                    #"{"systemInstruction":{"parts":[{"text":\#(instruction.json)}]},"contents":[{"role":"user","parts":[{"text":\#(text.json)}]}],"#
                        + #""generationConfig":{\#(heat)"responseMimeType":"application/json"}}"#
                )
            }
        return Call(
            path: path, headers: headers.compactMap(\.self) + ["Content-Type: application/json"], body: Array(body.utf8)
        )
    }

    /// What the model said. Nil if the body is no answer of this kind.
    package func text(ofAnswer body: [UInt8]) -> String? {
        guard let tree = try? JSON.decode(JSONTree.self, from: body) else { return nil }
        let parts =
            switch self {
            case .openai: tree["choices"].items.prefix(1).map { $0["message"]["content"] }
            case .anthropic: tree["content"].items.map { $0["text"] }
            case .gemini:
                (tree["candidates"].items.first?["content"]["parts"].items ?? []).filter {
                    $0["thought"] != .flag(true)
                }.map { $0["text"] }
            }
        let texts = parts.compactMap(\.text)
        return texts.isEmpty ? nil : texts.joined()
    }

    /// All three put an error's message in the same place. Gemini says there, and not in a header, how long to wait.
    package static func complaint(in body: [UInt8]) -> (message: String?, retryAfter: Double?) {
        let error = ((try? JSON.decode(JSONTree.self, from: body)) ?? .null)["error"]
        let delay = error["details"].items.lazy.compactMap { $0["retryDelay"].text }.first.flatMap {
            Double($0.dropLast())
        }
        return (error["message"].text ?? error.text, delay.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil })
    }
}
