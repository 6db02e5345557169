/// Decides when a session's latest state is worth telling.
enum ProgressThrottle {
    /// A display in whole percents shows no less. A hair under, since sums of fractions fall short of the exact figure.
    private static let smallestChange = 0.01 - 1e-12
    private static let longestSilence = Duration.seconds(1)
    /// As often as the eye follows a bar.
    private static let intervalForOnePage = Duration.milliseconds(100)
    /// Longer work needs fewer updates, and many such sessions run at once.
    private static let intervalForSeveralPages = Duration.milliseconds(200)

    /// The time, from the start of the session, at which `state` may follow the one that was sent last.
    static func dueTime(of state: ProgressState, after sent: ProgressState) -> Duration {
        guard state.status == .running else { return .zero }
        let isNews = state.phase != sent.phase || state.fraction - sent.fraction >= smallestChange
        let interval = state.pagesTotal > 1 ? intervalForSeveralPages : intervalForOnePage
        return sent.elapsed + (isNews ? interval : longestSilence)
    }
}
