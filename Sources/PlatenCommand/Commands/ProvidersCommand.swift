import Platen
import PlatenExtraction
import PlatenModel
import PlatenSystem

@Sendable func manageProviders(_ invocation: Invocation) async throws -> ExitStatus {
    let words = invocation.operands.map(\.description)
    var store = try ProviderStore()
    let names = Array(words.dropFirst())
    switch (words.first ?? "list", names.count) {
    case ("list", 0):
        let rows = store.providers.map {
            (
                $0.name,
                "\($0.kind.rawValue), \($0.model), \($0.url), \($0.key == .none ? "" : "key in ")\($0.key)".printable
            )
        }
        return try say(rows.isEmpty ? "There are no providers." : Help.table(rows))
    case ("add", 1):
        let added = try store.add(
            invocation.provider(named: names[0]), key: invocation.has(.keyFromInput) ? readKey() : nil)
        return try say("added \(added.name), with \(added.key == .none ? "" : "its key in ")\(added.key)")
    case ("test", _):
        return try await test(names.isEmpty ? store.providers : names.map(store.provider))
    case ("order", 1...): try store.putFirst(names)
    case ("remove", 1...): try store.remove(names)
    case ("clear", 0): try store.remove(store.providers.map(\.name))
    default: throw invocation.misuse("this is not something that can be done with providers")
    }
    return .success
}

/// In bytes, well over the longest key that a provider may have.
private let longestKeyInput = 4096

private func readKey() throws -> String {
    if File.standardInput.isTerminal { try File.standardError.write("Paste the key, then press Enter and Ctrl-D.\n") }
    return String(decoding: try File.standardInput.readAll(upTo: longestKeyInput) ?? [], as: UTF8.self).trimmed
}

private func test(_ providers: [Provider]) async throws -> ExitStatus {
    guard !providers.isEmpty else {
        throw PlatenError(.usage, "there is no provider", remedy: "run `platen providers add`")
    }
    let assistant = try Assistant(AssistSettings())
    var status = ExitStatus.success
    for provider in providers {
        let fault = try await blocking { try assistant.test(provider, cancellation: $0) }
        try say(
            (fault.map { "FAULT  \(provider.name): \($0)" } ?? "ok     \(provider.name): \(provider.model) answers")
                .printable)
        if fault != nil { status = .environment }
    }
    return status
}

extension Invocation {
    fileprivate func provider(named name: String) throws -> Provider {
        guard let kind = text(.kind).flatMap(ProviderAPI.init), let model = text(.model), !model.isEmpty else {
            throw PlatenError(.usage, "a provider needs --kind and --model", remedy: "see `platen providers --help`")
        }
        guard !has(.keyFromInput) || !has(.keyVariable) else { throw misuse("a key can come from only one place") }
        // A key that is given here by mistake must not be stored or shown.
        guard text(.keyVariable).map(Self.isVariableName) ?? true else {
            throw PlatenError(
                .usage, "--key-env takes the name of a variable, in capitals",
                remedy: "give the key itself with --key-stdin")
        }
        return try Provider(
            name: name, kind: kind, url: text(.url), model: model, temperature: temperature(),
            key: has(.keyFromInput) ? .file : text(.keyVariable).map { .variable(name: $0) } ?? .none)
    }

    /// Most keys are longer than this, and no variable's name is.
    private static let longestVariableName = 64

    private static func isVariableName(_ text: String) -> Bool {
        (1...longestVariableName).contains(text.count)
            && text.allSatisfy { $0.isASCII && ($0.isUppercase || $0.isNumber || $0 == "_") }
    }

    private func temperature() throws -> Double? {
        guard text(.temperature) != "none" else { return nil }
        let given = try value(.temperature, expecting: "a number from 0 to 2, or none") {
            Double($0).flatMap { (0...2).contains($0) ? $0 : nil }
        }
        return given ?? 0
    }
}
