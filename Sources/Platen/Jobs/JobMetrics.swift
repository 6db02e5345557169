import PlatenCore
import PlatenSystem

/// What some jobs took.
struct JobMetrics: Sendable, Codable {
    /// By stage.
    var milliseconds: [String: Int] = [:]
    /// The most that any of their workers had held.
    var peakMegabytes = 0

    func share(_ share: Double) -> JobMetrics {
        JobMetrics(
            milliseconds: milliseconds.mapValues { Int(nearest: Double($0) * share) }, peakMegabytes: peakMegabytes)
    }

    static func += (sum: inout JobMetrics, other: JobMetrics) {
        sum.milliseconds.merge(other.milliseconds, uniquingKeysWith: +)
        sum.peakMegabytes = max(sum.peakMegabytes, other.peakMegabytes)
    }
}

extension JobMetrics {
    /// Of a job that this process has just done.
    init(_ times: StageTimes) {
        self.init(
            milliseconds: Dictionary(
                uniqueKeysWithValues: times.durations.map { ($0.rawValue, Int(nearest: $1.seconds * 1000)) }),
            peakMegabytes: Host.peakMegabytes)
    }
}
