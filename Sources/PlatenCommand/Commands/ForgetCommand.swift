import Platen
import PlatenExport
import PlatenModel
import PlatenStore
import PlatenSystem
import PlatenWeb

@Sendable func showStatus(_ invocation: Invocation) async throws -> ExitStatus {
    let status = try await blocking { _ in try FolderStatus(of: invocation.operands[0]) }
    if invocation.has(.json) { return try say(JSON.text(status)) }
    if invocation.has(.prometheus) { return try say(status.metrics) }
    var lines = ["done: \(status.done.counting("document")), \(status.pages.counting("page"))"]
    lines.append("outdated: \(status.outdated)" + (status.outdated > 0 ? " (`platen run --force` redoes them)" : ""))
    for (name, items) in [("failed", status.failed), ("waiting", status.waiting), ("in doubt", status.inDoubt)] {
        lines.append("\(name): \(items.count)")
        lines += items.map { "  \($0.path): \($0.reason)".printable }
    }
    if status.pendingHooks > 0 { lines.append("hooks to call again: \(status.pendingHooks)") }
    return try say(lines.joined(separator: "\n"))
}

@Sendable func forgetDocuments(_ invocation: Invocation) async throws -> ExitStatus {
    let forgotten = try await blocking { _ in
        let output = invocation.operands[0]
        let forgotten = try forget(Array(invocation.operands.dropFirst()), in: output, formatter: ExportFormatter())
        try Report(of: output).prune()
        return forgotten
    }
    return try say(forgotten.map { "forgot \($0)".printable }.joined(separator: "\n"))
}
