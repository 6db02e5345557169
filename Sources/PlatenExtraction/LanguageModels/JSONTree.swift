import PlatenModel

/// JSON of a shape that is not known beforehand.
enum JSONTree: Decodable, Equatable {
    case null
    case flag(Bool)
    case number(Double)
    case string(String)
    case list([JSONTree])
    case object([String: JSONTree])

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        self =
            (try? .string(value.decode(String.self))) ?? (try? .flag(value.decode(Bool.self)))
            ?? (try? .number(value.decode(Double.self)))
            ?? (try? .list(value.decode([JSONTree].self))) ?? (try? .object(value.decode([String: JSONTree].self)))
            ?? .null
    }

    subscript(key: String) -> JSONTree { entries[key] ?? .null }

    var entries: [String: JSONTree] { if case .object(let entries) = self { entries } else { [:] } }
    var items: [JSONTree] { if case .list(let items) = self { items } else { [] } }

    var text: String? {
        switch self {
        case .string(let text): text
        case .number(let number): number.decimal(places: 2)
        default: nil
        }
    }
}
