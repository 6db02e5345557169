/// Where a document, or a whole batch, stands.
public struct ProgressState: Hashable, Sendable {
    /// Whether the work goes on, or how it ended.
    @nonexhaustive
    public enum Status: String, Sendable {
        case running, completed, failed, cancelled
    }

    /// The broad part of the work that is under way.
    @nonexhaustive
    public enum Phase: String, Sendable {
        case idle, preparing, scanning, processing, analyzing, completing
    }

    /// The number of the session, unique within its `ProgressCenter`.
    public let session: Int
    /// The document's path, or nil for a whole batch.
    public let document: String?
    /// Whether the work goes on, or how it ended.
    public internal(set) var status = Status.running
    /// The broad part of the work that is under way.
    public internal(set) var phase = Phase.idle
    /// The share of the work that is done, from 0 to 1. It never goes back.
    public internal(set) var fraction = 0.0
    /// What is happening, in a few words.
    public internal(set) var step = ""
    /// The pages that are finished.
    public internal(set) var pagesDone = 0
    /// The pages known so far.
    public internal(set) var pagesTotal: Int
    /// The time since the session began.
    public internal(set) var elapsed = Duration.zero

    /// Before this, the pace says nothing.
    private static let leastTellingFraction = 0.001

    /// The time left at the pace so far, or nil while it is too early to tell.
    public var timeLeft: Duration? {
        guard status == .running else { return status == .completed ? .zero : nil }
        return fraction >= Self.leastTellingFraction ? elapsed * ((1 - fraction) / fraction) : nil
    }
}
