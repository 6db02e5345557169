/// Matches users' patterns against the pages of one input, and gives up those that take too long.
///
/// A pattern that is given up finds nothing in the rest of the input, so a stack waits for it only once.
final class PatternMatcher {
    private let engine: any PatternEngine
    /// The time that each pattern has taken beyond what the pages so far allow.
    private var excess: [String: Duration] = [:]
    private var givenUp: Set<String> = []
    private var warnings: [String] = []

    /// The time for all patterns together. It is well below what an export is allowed for each page, so that patterns which
    /// are slow on every page of a long file cannot make it fail.
    private static let timePerPage = Duration.seconds(1)
    /// An ordinary pattern takes milliseconds for a page, and one that backtracks takes years.
    private static let largestExcess = Duration.seconds(5)
    /// The limit for a pattern that was stopped in an earlier input, so that a folder does not wait in full for each.
    private static let largestExcessOnceStopped = Duration.milliseconds(250)

    init(engine: any PatternEngine) {
        self.engine = engine
    }

    /// Shares out a page's time, to the quickest patterns first.
    func beginPage() {
        var left = Self.timePerPage
        for (pattern, time) in excess.sorted(by: { $0.value < $1.value }) {
            let share = min(time, left)
            excess[pattern] = time - share
            left -= share
        }
    }

    func isFound(_ pattern: String, in texts: [String], rule: String) throws -> Bool {
        let search = PatternSearch(pattern: pattern, texts: texts, findsAll: false)
        return try run(search, rule: rule).contains { !$0.isEmpty }
    }

    /// The matches in each text.
    func matches(of pattern: String, in texts: [String], rule: String) throws -> [[PatternMatch]] {
        try run(PatternSearch(pattern: pattern, texts: texts, findsAll: true), rule: rule)
    }

    /// A warning for each rule that has gone without a pattern since the last call.
    func takeWarnings() -> [String] {
        defer { warnings = [] }
        return warnings
    }

    private func run(_ search: PatternSearch, rule: String) throws -> [[PatternMatch]] {
        guard !search.texts.isEmpty else { return [] }
        let pattern = search.pattern
        let largest = engine.hasStopped(pattern) ? Self.largestExcessOnceStopped : Self.largestExcess
        let limit = largest - excess[pattern, default: .zero]
        if !givenUp.contains(pattern), limit > .zero, let result = try engine.run(search, limit: limit) {
            excess[pattern, default: .zero] += result.time
            return result.matches
        }
        giveUp(pattern, of: rule)
        return search.texts.map { _ in [] }
    }

    private func giveUp(_ pattern: String, of rule: String) {
        givenUp.insert(pattern)
        excess[pattern] = nil
        let warning = "the pattern `\(pattern)` of `\(rule)` took too long and was given up, so it may have missed text"
        if !warnings.contains(warning) { warnings.append(warning) }
    }
}
