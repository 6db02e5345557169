import PlatenModel

/// `providers.json`, as it is on users' disks. Its keys never change; a new one must be optional.
struct ProvidersRecord: StoredFormat {
    /// In JSON an object with one key, such as `{"variable": {"name": "KEY"}}`.
    enum Key: Codable {
        case none, keyRing, file
        case variable(name: String)

        private enum CodingKeys: String, CodingKey { case none, keyRing, file, variable }
        private enum VariableCodingKeys: String, CodingKey { case name }

        init(_ place: Provider.KeyPlace) {
            switch place {
            case .none: self = .none
            case .keyRing: self = .keyRing
            case .file: self = .file
            case .variable(let name): self = .variable(name: name)
            }
        }

        var place: Provider.KeyPlace {
            switch self {
            case .none: .none
            case .keyRing: .keyRing
            case .file: .file
            case .variable(let name): .variable(name: name)
            }
        }
    }

    struct Entry: Codable {
        let name: String
        let kind: ProviderAPI
        let url: String
        let model: String
        let temperature: Double?
        let key: Key

        private enum CodingKeys: String, CodingKey { case name, kind, url, model, temperature, key }
    }

    static let formatVersion = 1

    private let version: Int
    let providers: [Entry]

    private enum CodingKeys: String, CodingKey { case version, providers }

    init(_ providers: [Provider]) {
        version = Self.formatVersion
        self.providers = providers.map {
            Entry(
                name: $0.name, kind: $0.kind, url: $0.url, model: $0.model, temperature: $0.temperature,
                key: Key($0.key))
        }
    }
}
