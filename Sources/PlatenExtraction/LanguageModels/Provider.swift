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
    /// Nil leaves the temperature to the service. Some models take no other than its own.
    package let temperature: Double?
    package var key: KeyPlace

    /// A name is part of a file's name too.
    private static let nameLengths = 1...64
    /// No service's keys are shorter or longer, so anything else was pasted by mistake.
    private static let keyLengths = 8...1024
    /// Printable ASCII without the space. Anything else could end the header that carries the key.
    private static let keyBytes = UInt8(ascii: "!")...UInt8(ascii: "~")

    /// - Parameter url: Nil stands for the usual address of the API's own service.
    package init(
        name: String, kind: ProviderAPI, url: String?, model: String, temperature: Double?, key: KeyPlace
    ) throws {
        let given = url ?? kind.usualAddress
        let base = given.hasSuffix("/") ? String(given.dropLast()) : given
        self.name = name
        self.kind = kind
        self.url = WebAddress(base)?.path == "/" ? base + kind.usualPath : base
        self.model = model
        self.temperature = temperature
        self.key = key
        try check()
    }

    /// A provider as it was stored, which may have been edited since.
    init(_ record: ProvidersRecord.Entry) {
        name = record.name
        kind = record.kind
        url = record.url
        model = record.model
        temperature = record.temperature
        key = record.key.place
    }

    /// Checks the name and the address. This is also done before each use, since the file of providers can be edited.
    func check() throws {
        let hasSafeCharacters = name.allSatisfy { $0.isASCII && ($0.isLetterOrNumber || "-_.".contains($0)) }
        guard hasSafeCharacters, Self.nameLengths.contains(name.count), !name.hasPrefix(".") else {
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

    /// Checks that a key has the right shape. No message repeats it.
    func check(key: String) throws {
        guard Self.keyLengths.contains(key.utf8.count), key.utf8.allSatisfy(Self.keyBytes.contains) else {
            throw PlatenError(
                .usage, "the key of `\(name)` does not look like one",
                remedy: "give 8 or more characters, with no space or quote around them")
        }
        let prefix = url == kind.usualAddress ? kind.usualKeyPrefix : ""
        let isQuoted = key.hasPrefix("\"") || key.hasPrefix("'")
        guard key.hasPrefix(prefix), !isQuoted else {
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
