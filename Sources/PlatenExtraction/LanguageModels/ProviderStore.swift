import PlatenModel
import PlatenSystem

/// The providers in the order in which they are tried. Their keys are kept apart from them.
package struct ProviderStore: Sendable {
    private let folder = SettingsFolder()
    package private(set) var providers: [Provider] = []

    private var path: FilePath { folder.path.appending("providers.json") }

    package init() throws {
        let record: ProvidersRecord? = try folder.read(path)
        providers = record?.providers.map(Provider.init) ?? []
    }

    package func provider(named name: String) throws -> Provider {
        guard let provider = providers.first(where: { $0.name == name }) else {
            throw PlatenError(
                .usage, "there is no provider `\(name)`",
                remedy: Spelling.advice(
                    for: name, among: providers.map(\.name), otherwise: "see `platen providers list`"))
        }
        return provider
    }

    /// Adds a provider, in place of any of the same name. Its key goes into the desktop's key ring, or where there is
    /// none into a file.
    @discardableResult
    package mutating func add(_ new: Provider, key: String?) throws -> Provider {
        var provider = new
        if let key { provider.key = try storeKey(key, of: provider) }
        if let index = providers.firstIndex(where: { $0.name == provider.name }) {
            if providers[index].key != provider.key { try removeKey(of: providers[index]) }
            providers[index] = provider
        } else {
            providers.append(provider)
        }
        try save()
        return provider
    }

    package mutating func remove(_ names: [String]) throws {
        for provider in try names.map(provider) { try removeKey(of: provider) }
        providers.removeAll { names.contains($0.name) }
        try save()
    }

    /// Moves some providers to the front. The others follow in their old order.
    package mutating func putFirst(_ names: [String]) throws {
        providers = try names.uniqued.map(provider) + providers.filter { !names.contains($0.name) }
        try save()
    }

    package func key(of provider: Provider) throws -> String? {
        try provider.check()
        let key: String?
        switch provider.key {
        case .none: return nil
        case .keyRing: key = KeyRing.key(for: provider.name)
        case .variable(let name): key = Host.variable(name)
        case .file:
            let file = keyFile(of: provider)
            guard try file.statusIfPresent()?.isPrivate != false else {
                throw PlatenError(.environment, path: file, "others may read this key", remedy: "run `chmod 600` on it")
            }
            key = (try? file.read()).map { String(decoding: $0, as: UTF8.self) }
        }
        guard let key = key?.trimmed else {
            throw PlatenError(
                .environment, "the key of `\(provider.name)` is not in \(provider.key)",
                remedy: "put it there, or add the provider again")
        }
        try provider.check(key: key)
        return key
    }

    private func keyFile(of provider: Provider) -> FilePath { folder.path.appending("\(provider.name).key") }

    private func storeKey(_ key: String, of provider: Provider) throws -> Provider.KeyPlace {
        try provider.check(key: key)
        if KeyRing.store(key, for: provider.name) { return .keyRing }
        try folder.write(Array(key.utf8), to: keyFile(of: provider))
        return .file
    }

    private func removeKey(of provider: Provider) throws {
        if provider.key == .keyRing { KeyRing.removeKey(for: provider.name) }
        if provider.key == .file, !provider.name.contains("/") { try keyFile(of: provider).remove() }
    }

    private func save() throws { try folder.write(JSON.line(ProvidersRecord(providers)), to: path) }
}
