import PlatenModel
import PlatenStore
import PlatenSystem

@Sendable func showStatus(_ invocation: Invocation) async throws -> ExitStatus {
    // Gauges are fetched every minute, which is too often to look at every output.
    let status = try await blocking { _ in
        try FolderStatus(of: invocation.operands[0], checksFiles: !invocation.has(.prometheus))
    }
    if invocation.has(.json) { return try say(JSON.text(status)) }
    if invocation.has(.prometheus) { return try say(status.metrics) }
    return try say(status.lines.map(\.printable).joined(separator: "\n"))
}

extension FolderStatus {
    /// Of lists that may be long for good reasons, as where another program collects the outputs.
    private static let examplesShown = 10

    fileprivate var lines: [String] {
        func section(_ name: String, _ count: Int, _ advice: String?, _ items: [String] = []) -> [String] {
            let hint = advice.flatMap { count > 0 ? " (\($0))" : nil } ?? ""
            let more = !items.isEmpty && count > items.count ? ["  and \(count - items.count) more"] : []
            return ["\(name): \(count)\(hint)"] + items.map { "  " + $0 } + more
        }
        func texts(_ items: some Sequence<Item>) -> [String] { items.map { "\($0.path): \($0.reason)" } }
        let inputs = documents == done ? "" : ", from \(done.counting("input"))"
        var lines = ["done: \(documents.counting("document")), \(documentPages.counting("page"))\(inputs)"]
        lines += section("outdated", outdated, "`platen run --outdated` redoes them from their originals")
        lines += section("failed", failed.count, "`platen run --retry-failed` tries them again", texts(failed))
        lines += section("waiting", waiting.count, "a later run takes them once they are at rest", texts(waiting))
        lines += section("in doubt", inDoubt.count, nil, texts(inDoubt))
        if !review.isEmpty { lines += section("to review", review.count, nil, texts(review)) }
        if passedOverCount > 0 {
            let examples = texts(passedOver.prefix(Self.examplesShown))
            lines += section("passed over", passedOverCount, "save them as PDF or as images", examples)
        }
        if !missing.isEmpty {
            let examples = Array(missing.prefix(Self.examplesShown))
            lines += section(
                "outputs missing", missing.count,
                "`platen run --restore-missing` makes them again, where their inputs are in place", examples)
        }
        if pendingHooks > 0 { lines += section("hooks to call again", pendingHooks, "the next run calls them") }
        if givenUpHooks > 0 {
            lines += section("hooks given up", givenUpHooks, "`platen run --retry-failed` calls them")
        }
        if let displacedTable {
            lines.append("table: \(displacedTable) (the one with the usual name is not as platen wrote it)")
        }
        return lines
    }
}
