import Platen
import PlatenModel
import PlatenStore
import PlatenSystem

extension Summary {
    /// False where there was nothing to do and nothing new to know, so that cron sends no mail.
    var isWorthTelling: Bool { pages + planned + failed + postponed + outdated > 0 || hasLeftSomethingNew }
}

/// A run's last line: what it did, what it left, and how to get that done.
struct SummarySentence {
    private var parts: [String] = []

    var text: String { parts.joined(separator: ", ") }

    init(_ summary: Summary, of batch: Batch, after duration: Duration) async {
        if summary.pages > 0 {
            parts.append(
                "\(summary.done.counting("document")) done (\(summary.pages.counting("page")) in \(duration.brief))")
        }
        if summary.planned > 0 { parts.append("\(summary.planned.counting("input")) would be processed") }
        add(summary.failed, "failed")
        add(summary.postponed, "left for the next run")
        if parts.isEmpty { parts.append("nothing to do") }
        add(summary.waiting, "waiting to settle (run again later, or lower --settle)")
        add(summary.failedBefore, "failed before (--retry-failed tries again)")
        add(summary.passedOver, "passed over (no PDF or image; -v lists them)")
        add(summary.skipped, "done before")
        if batch.redo.contains(.outdated) {
            add(summary.outdated, "still outdated (name the folders that have their originals)")
        } else {
            add(summary.outdated, "of them outdated (--outdated redoes them)")
        }
        guard case .folder(let output) = batch.output else { return }
        // The run is over, so a disk's error here costs no more than these hints.
        let state = try? await blocking { _ in try StateFolder(existingIn: output) }
        // Only a run that has left finished inputs alone can have left their outputs missing.
        if summary.skipped > 0, let missing = try? await blocking({ _ in try state?.missingOutputs().count }),
            missing > 0
        {
            parts.append("\(missing.counting("output")) missing (--restore-missing makes them again)")
        }
        if !batch.pipeline.hooks.isEmpty, let givenUp = try? await blocking({ _ in try state?.givenUpHookCount() }),
            givenUp > 0
        {
            parts.append("\(givenUp.counting("hook")) given up (--retry-failed calls them)")
        }
    }

    private mutating func add(_ count: Int, _ words: String) {
        if count > 0 { parts.append("\(count) \(words)") }
    }
}
