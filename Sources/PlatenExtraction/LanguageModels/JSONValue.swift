import PlatenModel

/// JSON of a shape that is not known beforehand.
enum JSONValue: Decodable, Equatable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSONValue])
    case object([String: JSONValue])

    /// Numbers in an answer are amounts of money.
    private static let decimalPlaces = 2

    /// Bytes that are no JSON give `null`.
    init(_ bytes: some Sequence<UInt8>) {
        self = (try? JSON.decode(JSONValue.self, from: bytes)) ?? .null
    }

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if let string = try? container.decode(String.self) {
            self = .string(string)
        } else if let bool = try? container.decode(Bool.self) {
            self = .bool(bool)
        } else if let number = try? container.decode(Double.self) {
            self = .number(number)
        } else if let array = try? container.decode([JSONValue].self) {
            self = .array(array)
        } else if let object = try? container.decode([String: JSONValue].self) {
            self = .object(object)
        } else {
            self = .null
        }
    }

    /// An object's member. It is `null` if there is none, so that look-ups can be chained.
    subscript(key: String) -> JSONValue { entries[key] ?? .null }

    var entries: [String: JSONValue] {
        guard case .object(let entries) = self else { return [:] }
        return entries
    }

    var items: [JSONValue] {
        guard case .array(let items) = self else { return [] }
        return items
    }

    /// A string, or a number as a string.
    var text: String? {
        switch self {
        case .string(let text): text
        case .number(let number): number.decimal(places: Self.decimalPlaces)
        default: nil
        }
    }
}
