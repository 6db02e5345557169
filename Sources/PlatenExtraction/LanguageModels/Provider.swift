import PlatenInterop
import PlatenModel
import PlatenSystem

/// A language model, and where to reach it.
package struct Provider: Sendable {
    package enum KeyPlace: Sendable, Equatable {
        case none, keyRing, file
        case variable(name: String)
    }

    package let name: String
    package let kind: ProviderAPI
    package let url: String
    package let model: String
    /// Nil leaves it to the service. Some models take no other.
    package let temperature: Double?
    package var key: KeyPlace

    package init(name: String, kind: ProviderAPI, url: String?, model: String, temperature: Double?, key: KeyPlace)
        throws
    {
        let given = url ?? kind.usualAddress
        let base = given.hasSuffix("/") ? String(given.dropLast()) : given
        (self.name, self.kind, self.model, self.temperature, self.key) = (name, kind, model, temperature, key)
        self.url = WebAddress(base)?.path == "/" ? base + kind.usualPath : base
        try check()
    }

    /// A provider as it was stored, which may have been edited since.
    package init(_ record: ProvidersRecord.Entry) {
        name = record.name
        kind = record.kind
        url = record.url
        model = record.model
        temperature = record.temperature
        key = record.key.place
    }

    /// Also done before each use, since the file of providers can be edited.
    package func check() throws {
        guard (1...64).contains(name.count), !name.hasPrefix("."),
            name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "-_.".contains($0)) })
        else {
            throw PlatenError(.usage, "a provider cannot be called `\(name)`", remedy: "use letters, digits and dashes")
        }
        guard let address = WebAddress(url) else {
            throw PlatenError(
                .usage, "the address of `\(name)` is not valid",
                remedy: "give https://HOST/PATH, with no password or query in it")
        }
        guard key == .none || address.isEncrypted || address.isLoopback else {
            throw PlatenError(
                .usage, "the key of `\(name)` would cross the network unencrypted",
                remedy: "use https, or a server on this machine")
        }
    }

    /// No message repeats the key.
    package func check(key: String) throws {
        guard (8...1024).contains(key.utf8.count), key.utf8.allSatisfy({ (0x21...0x7E).contains($0) }) else {
            throw PlatenError(
                .usage, "the key of `\(name)` does not look like one",
                remedy: "give 8 or more characters, with no space or quote around them")
        }
        let prefix = url != kind.usualAddress || kind == .gemini ? "" : kind == .anthropic ? "sk-ant-" : "sk-"
        guard key.hasPrefix(prefix), !"\"'".contains(key.prefix(1)) else {
            throw PlatenError(
                .usage, "the key of `\(name)` is not one of this service", remedy: "copy it again, without quotes")
        }
    }
}

extension Provider.KeyPlace: CustomStringConvertible {
    package var description: String {
        switch self {
        case .none: "no key"
        case .keyRing: "the key ring"
        case .file: "a private file"
        case .variable(let name): "$\(name)"
        }
    }
}
