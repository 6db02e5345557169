import PlatenModel

/// The time and memory that a job may take.
struct ResourceLimits: Sendable {
    let seconds: Double
    let megabytes: Int

    /// Checking or writing this many pages gets the time that reading one does.
    private static let pagesHandledInOneLimit = 100.0

    /// For reading a page.
    init(reading limits: Limits) {
        seconds = limits.pageSeconds
        megabytes = limits.workerMegabytes
    }

    /// For work that must be done even where the limits leave no room to read a page.
    init(handling pages: Int, limits: Limits) {
        let usual = Limits()
        seconds = max(limits.pageSeconds, usual.pageSeconds) * (1 + Double(pages) / Self.pagesHandledInOneLimit)
        megabytes = max(limits.workerMegabytes, usual.workerMegabytes)
    }
}
