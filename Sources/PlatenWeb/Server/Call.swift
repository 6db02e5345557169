import PlatenInterop
import PlatenModel

/// A request that has found its route.
struct Call {
    let request: HTTPRequest
    /// What stands in the path in place of the route's `{name}`s.
    let placeholders: [String: String]
    let context: ServerContext
    let access: AccessControl

    subscript(placeholder: String) -> String { placeholders[placeholder] ?? "" }

    /// An empty value, as a form sends it, is none.
    func texts(_ name: String) -> [String] {
        request.query.filter { $0.name == name && !$0.value.isEmpty }.map(\.value)
    }

    func text(_ name: String) -> String? { texts(name).last }

    /// - Parameter parse: Gives nil for a value that is not what is `expected`.
    func value<Value>(_ name: String, expecting expected: String, parse: (String) -> Value?) throws -> Value? {
        guard let text = text(name) else { return nil }
        guard let value = parse(text) else {
            throw Refusal(.badRequest, "`\(name)` cannot be `\(text)`", remedy: "give \(expected)")
        }
        return value
    }

    func flag(_ name: String) throws -> Bool? { try value(name, expecting: "true or false") { Bool($0) } }

    func number(_ name: String, in range: ClosedRange<Int>) throws -> Int? {
        try value(name, expecting: "a number from \(range.lowerBound) to \(range.upperBound)") {
            Int($0).flatMap { range.contains($0) ? $0 : nil }
        }
    }

    func choice<Value: RawRepresentable<String> & CaseIterable>(_ name: String) throws -> Value? {
        try value(
            name, expecting: "one of " + Value.allCases.map(\.rawValue).joined(separator: ", "), parse: Value.init)
    }
}

/// Holds a request's body, which must be small, until it is answered.
final class BufferedExchange: HTTPExchange {
    private var body: [UInt8] = []
    private let answer: ([UInt8]) throws -> HTTPResponse

    /// Room for dozens of fields of the greatest length.
    private static let mostBytes = 64 << 10
    private static let tooLarge = Refusal(
        .contentTooLarge, "the body has more than \(mostBytes) bytes", remedy: "send a file to `POST documents`")

    init(_ request: HTTPRequest, answer: @escaping ([UInt8]) throws -> HTTPResponse) throws {
        guard request.bodyLength ?? 0 <= Self.mostBytes else { throw Self.tooLarge }
        self.answer = answer
    }

    func receive(_ bytes: [UInt8]) throws {
        body += bytes
        if body.count > Self.mostBytes { throw Self.tooLarge }
    }

    func respond() throws -> HTTPResponse { try answer(body) }
}
