import Platen
import PlatenModel
import PlatenStore
import PlatenSystem

@Sendable func correctDocument(_ invocation: Invocation) async throws -> ExitStatus {
    if let table = invocation.paths(.fromTable).last { return try await correct(from: table, as: invocation) }
    guard invocation.operands.count > 2 else { throw invocation.misuse("an argument is missing") }
    let values = try invocation.rawOperands.dropFirst(2).map { operand in
        guard let equals = operand.firstIndex(of: "=") else {
            throw PlatenError(
                .usage, "`\(operand)` is not KEY=VALUE", remedy: "put quotes around a name or a value that has spaces")
        }
        return (key: operand[..<equals].trimmed, value: String(operand[equals...].dropFirst()))
    }
    let corrector = try invocation.corrector()
    let request = Corrector.Request(document: .path(invocation.operands[1]), values: values)
    let document = try await corrector.correct([request])[0].get()
    return try corrector.tell(of: [document]) { _ in "corrected" }
}

private func correct(from table: FilePath, as invocation: Invocation) async throws -> ExitStatus {
    guard invocation.operands.count == 1, invocation.paths(.fromTable).count == 1 else {
        throw invocation.misuse("there are too many arguments")
    }
    let corrector = try invocation.corrector()
    let outcome = try await corrector.correct(from: table)
    for note in outcome.notes { corrector.warn(table, note) }
    for refusal in outcome.refusals { try File.standardError.write(refusal.errorLine + "\n") }
    let lines = outcome.documents.flatMap { document in
        let path = corrector.output.appending(document.path)
        for note in document.notes { corrector.warn(path, note) }
        return ["corrected \(path)"] + document.changedCells.map { "  \($0.name): \"\($0.old)\" -> \"\($0.new)\"" }
    }
    try say(lines.isEmpty ? "nothing was corrected" : lines.map(\.printable).joined(separator: "\n"))
    return outcome.refusals.isEmpty ? .success : .someFailed
}

@Sendable func cutDocument(_ invocation: Invocation) async throws -> ExitStatus {
    let pages = try invocation.rawOperands.dropFirst(2).map { operand in
        guard let page = Int(operand) else { throw invocation.misuse("`\(operand)` is no page number") }
        return page
    }
    let corrector = try invocation.corrector()
    let parts = try await corrector.cut(.path(invocation.operands[1]), at: pages)
    return try corrector.tell(of: parts) { "\($0.pageCount.counting("page")) in" }
}

@Sendable func joinDocuments(_ invocation: Invocation) async throws -> ExitStatus {
    let corrector = try invocation.corrector()
    let joined = try await corrector.join(.path(invocation.operands[1]), .path(invocation.operands[2]))
    return try corrector.tell(of: [joined]) { "\($0.pageCount.counting("page")) in" }
}

extension Invocation {
    /// For the output folder that the first operand names.
    func corrector() throws -> Corrector {
        var corrector = try Corrector(
            operands[0], workers: .processes(of: Host.executable), defaults: SettingsFolder().profile().defaults)
        corrector.warn = { path, text in
            try? File.standardError.write(Message.warning(text, path).line + "\n")
        }
        return corrector
    }
}

extension Corrector {
    /// Prints a line for each document, which ends in its path, and warns of what did not follow.
    func tell(of documents: [RevisedDocument], opening: (RevisedDocument) -> String) throws -> ExitStatus {
        for document in documents {
            for note in document.notes { warn(output.appending(document.path), note) }
        }
        return try say(
            documents.map { "\(opening($0)) \(output.appending($0.path))".printable }.joined(separator: "\n"))
    }
}
