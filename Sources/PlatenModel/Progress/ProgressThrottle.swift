/// Decides when a session's latest state is worth telling.
enum ProgressThrottle {
    private static let smallestChange = 0.01
    private static let longestSilence = Duration.seconds(1)

    /// The time, from the start of the session, at which `state` may follow the one that was sent last.
    static func dueTime(of state: ProgressState, after sent: ProgressState) -> Duration {
        guard state.status == .running else { return .zero }
        let isNews = state.phase != sent.phase || state.fraction - sent.fraction >= smallestChange - 1e-12
        let interval = Duration.milliseconds(state.pagesTotal > 1 ? 200 : 100)
        return sent.elapsed + (isNews ? interval : longestSilence)
    }
}
