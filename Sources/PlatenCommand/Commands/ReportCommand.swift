import Platen
import PlatenModel
import PlatenSystem
import PlatenWeb

@Sendable func writeReport(_ invocation: Invocation) async throws -> ExitStatus {
    let report = try Report(of: invocation.operands[0])
    let (documents, added) = try await report.write(
        workers: .processes(of: Host.executable), jobs: invocation.jobs() ?? Host.usableCores)
    let page = invocation.operands[0].appending(IgnoredFiles.reportFolder).appending("index.html")
    return try say("\(page): \(documents.counting("document")), \(added) new".printable)
}
