import PlatenModel

/// The time and memory that a job may take.
struct ResourceLimits: Sendable {
    let seconds: Double
    let megabytes: Int

    /// For reading a page.
    init(reading limits: Limits) {
        (seconds, megabytes) = (limits.pageSeconds, limits.workerMegabytes)
    }

    /// For work that must be done even where the limits leave no room to read a page.
    init(handling pages: Int, limits: Limits) {
        let usual = Limits()
        seconds = max(limits.pageSeconds, usual.pageSeconds) * (1 + Double(pages) / 100)
        megabytes = max(limits.workerMegabytes, usual.workerMegabytes)
    }
}
