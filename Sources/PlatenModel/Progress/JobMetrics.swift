/// The time and the memory that some jobs took.
package struct JobMetrics: Sendable, Codable {
    /// By stage.
    package private(set) var milliseconds: [String: Int]
    /// The most that any of their workers had held.
    package private(set) var peakMegabytes: Int

    package init(milliseconds: [String: Int] = [:], peakMegabytes: Int = 0) {
        self.milliseconds = milliseconds
        self.peakMegabytes = peakMegabytes
    }

    /// The part of the time that falls to one of several documents.
    package func share(_ share: Double) -> JobMetrics {
        JobMetrics(
            milliseconds: milliseconds.mapValues { Int(nearest: Double($0) * share) }, peakMegabytes: peakMegabytes)
    }

    package static func += (sum: inout JobMetrics, other: JobMetrics) {
        sum.milliseconds.merge(other.milliseconds, uniquingKeysWith: +)
        sum.peakMegabytes = max(sum.peakMegabytes, other.peakMegabytes)
    }
}
