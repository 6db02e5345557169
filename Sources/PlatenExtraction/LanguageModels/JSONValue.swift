import PlatenModel

/// JSON of a shape that is not known beforehand.
enum JSONValue: Decodable, Equatable {
    case null
    case flag(Bool)
    case number(Double)
    case string(String)
    case list([JSONValue])
    case object([String: JSONValue])

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        self =
            (try? .string(value.decode(String.self))) ?? (try? .flag(value.decode(Bool.self)))
            ?? (try? .number(value.decode(Double.self)))
            ?? (try? .list(value.decode([JSONValue].self))) ?? (try? .object(value.decode([String: JSONValue].self)))
            ?? .null
    }

    subscript(key: String) -> JSONValue { entries[key] ?? .null }

    var entries: [String: JSONValue] { if case .object(let entries) = self { entries } else { [:] } }
    var items: [JSONValue] { if case .list(let items) = self { items } else { [] } }

    var text: String? {
        switch self {
        case .string(let text): text
        case .number(let number): number.decimal(places: 2)
        default: nil
        }
    }
}
