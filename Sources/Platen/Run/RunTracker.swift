import PlatenModel
import PlatenStore
import PlatenSystem
import Synchronization

/// Keeps a run's count, passes on its events, and derives the batch's progress from its inputs'.
final class RunTracker: Sendable {
    private struct Totals {
        var summary = Summary()
        /// Pages are not known until a file is opened, so the batch's fraction goes by bytes.
        var weight = 0.0
        var weightDone = 0.0
        var inputs = 0
        var inputsDone = 0
        var pages = 0
        var pagesDone = 0
        var isListed = false
    }

    let center: ProgressCenter
    let session: ProgressSession
    private let totals = Mutex(Totals())
    private let handler: @Sendable (Event) -> Void

    init(_ center: ProgressCenter, report: @escaping @Sendable (Event) -> Void) {
        self.center = center
        handler = report
        session = center.createSession()
        session.update(phase: .preparing, step: "looking for files")
    }

    var summary: Summary { totals.withLock { $0.summary } }

    func report(_ event: Event) { handler(event) }

    func report(_ warnings: Warnings) {
        for warning in warnings.take() { report(.warning(warning.path, warning.text)) }
    }

    func count(_ change: (inout Summary) -> Void) { totals.withLock { change(&$0.summary) } }

    /// Counts an input that an earlier run finished.
    func countSkipped(isOutdated: Bool) {
        count { summary in
            summary.skipped += 1
            if isOutdated { summary.outdated += 1 }
        }
    }

    func fail(_ error: PlatenError) {
        count { summary in
            if error.kind == .input { summary.failed += 1 } else { summary.postponed += 1 }
        }
        report(.failed(error))
    }

    /// Even a tiny file is a page to read, which takes as long as a typical page of this many bytes.
    private static let bytesForOnePage = 200_000.0

    static func weight(of input: Input) -> Double { Double(input.size) + bytesForOnePage }

    func expect(_ inputs: [Input]) {
        change { totals in
            totals.weight += inputs.map(Self.weight).reduce(0, +)
            totals.inputs += inputs.count
            totals.pages += inputs.count
        }
    }

    /// Ends the batch's session, as failed if anything did.
    func conclude() {
        let failures = summary.failed + summary.postponed
        if failures > 0 { session.fail("\(failures) failed") } else { session.complete() }
    }

    func endListing() { change { $0.isListed = true } }

    func advance(weight: Double = 0, pagesDone: Int = 0, pagesFound: Int = 0, inputs: Int = 0) {
        change { totals in
            totals.weightDone += weight
            totals.pagesDone += pagesDone
            totals.pages += pagesFound
            totals.inputsDone += inputs
        }
    }

    private func change(_ edit: (inout Totals) -> Void) {
        totals.withLock { totals in
            edit(&totals)
            guard totals.inputs > 0 else { return }
            session.update(
                phase: .processing, fraction: totals.isListed ? totals.weightDone / totals.weight : 0,
                step:
                    "\(totals.inputsDone) of \(totals.isListed ? "" : "at least ")\(totals.inputs.counting("document"))",
                pagesDone: totals.pagesDone, pagesTotal: totals.pages)
        }
    }
}
