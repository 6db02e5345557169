import Platen
import PlatenExport
import PlatenModel
import PlatenStore
import PlatenSystem
import PlatenWeb

@Sendable func forgetDocuments(_ invocation: Invocation) async throws -> ExitStatus {
    let forgotten = try await blocking { _ in
        let output = invocation.operands[0]
        let forgotten = try forget(Array(invocation.operands.dropFirst()), in: output, formatter: ExportFormatter())
        try Report(of: output).prune()
        return forgotten
    }
    return try say(forgotten.map { "forgot \($0)".printable }.joined(separator: "\n"))
}
