import PlatenModel
import PlatenStore
import Synchronization

/// One input's progress, and its share of the batch's.
final class InputProgress: Sendable {
    private struct Counts {
        /// An input counts as one page until it has been probed.
        var pages = 1
        var pagesDone = 0
        var weightDone = 0.0
    }

    let session: ProgressSession
    private let tracker: RunTracker
    private let weight: Double
    private let counts = Mutex(Counts())

    /// The share of an input's time that its pages take. The rest is the export's.
    private static let pagesShare = 0.95

    init(_ input: Input, tracker: RunTracker) {
        self.tracker = tracker
        weight = RunTracker.weight(of: input)
        session = tracker.center.createSession(document: input.shown.description)
        session.update(phase: .preparing, step: "opening")
    }

    func start(pages count: Int) {
        let expected = counts.withLock { exchange(&$0.pages, with: count) }
        tracker.advance(pagesFound: count - expected)
        session.update(phase: .processing, step: "reading", pagesTotal: count)
    }

    func finishPages(_ count: Int) {
        counts.withLock { counts in
            let share = Self.pagesShare * Double(count) / Double(counts.pages)
            counts.pagesDone += count
            counts.weightDone += weight * share
            tracker.advance(weight: weight * share, pagesDone: count)
            session.update(fraction: counts.weightDone / weight, step: "reading", pagesDone: counts.pagesDone)
        }
    }

    /// Takes the input off the batch's count, whatever has become of it.
    func end() {
        let last = counts.withLock { $0 }
        tracker.advance(weight: weight - last.weightDone, pagesFound: last.pagesDone - last.pages, inputs: 1)
        session.cancel()
    }
}
