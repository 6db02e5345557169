import Platen
import PlatenSystem

@Sendable func inspectFile(_ invocation: Invocation) async throws -> ExitStatus {
    guard let proof = invocation.paths(.output).last, proof.suffix == "pdf" else {
        throw invocation.misuse("the proof sheet needs a name that ends in .pdf")
    }
    let pipeline = try invocation.pipeline()
    // The times on the sheet are to be those of a worker, which has one thread.
    try Host.restart(withVariable: Workers.threadLimit)
    try await blocking { _ in try inspect(invocation.operands[0], pipeline: pipeline, proof: proof) }
    return .success
}

@Sendable func drawSeparator(_ invocation: Invocation) async throws -> ExitStatus {
    guard let sheet = invocation.paths(.output).last, sheet.suffix == "pdf" else {
        throw invocation.misuse("the sheet needs a name that ends in .pdf")
    }
    let pipeline = try invocation.pipeline()
    try await blocking { _ in try drawSeparatorSheet(for: pipeline, at: sheet) }
    return .success
}
