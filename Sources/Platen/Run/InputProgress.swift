import PlatenCore

/// One document's progress, and its share of the batch's.
struct InputProgress {
    let session: ProgressSession
    private let tracker: RunTracker
    private let weight: Double
    private var (pages, pagesDone, weightDone) = (1, 0, 0.0)

    /// The share of a document's time that its pages take. The rest is the export's.
    private static let pagesShare = 0.95

    init(_ request: Input, tracker: RunTracker) {
        self.tracker = tracker
        weight = RunTracker.weight(of: request)
        session = tracker.center.createSession(document: request.shown.description)
        session.update(phase: .preparing, step: "opening")
    }

    mutating func start(pages count: Int) {
        tracker.advance(pagesFound: count - pages)
        pages = count
        session.update(phase: .processing, step: "reading", pagesTotal: count)
    }

    mutating func finishPages(_ count: Int) {
        pagesDone += count
        let share = Self.pagesShare * Double(count) / Double(pages)
        weightDone += weight * share
        tracker.advance(weight: weight * share, pagesDone: count)
        session.update(fraction: weightDone / weight, step: "reading", pagesDone: pagesDone)
    }

    /// Takes the document off the batch's count, whatever has become of it.
    func end() {
        tracker.advance(weight: weight - weightDone, pagesFound: pagesDone - pages, documents: 1)
        session.cancel()
    }
}
