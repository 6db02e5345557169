/// The time as progress sessions see it. Tests bring their own.
package struct ProgressClock: Sendable {
    /// The time since some fixed moment.
    package let now: @Sendable () -> Duration
    /// Runs an action once, after a delay.
    let schedule: @Sendable (Duration, @escaping @Sendable () -> Void) -> Void

    package init(
        now: @escaping @Sendable () -> Duration,
        schedule: @escaping @Sendable (Duration, @escaping @Sendable () -> Void) -> Void
    ) {
        self.now = now
        self.schedule = schedule
    }

    static var continuous: ProgressClock {
        let start = ContinuousClock.now
        return ProgressClock {
            .now - start
        } schedule: { delay, action in
            Task {
                try await Task.sleep(for: delay)
                action()
            }
        }
    }
}
