/// One of a user's patterns, and the texts to look for it in.
package struct PatternSearch: Sendable, Codable {
    package let pattern: String
    let texts: [String]
    /// Whether every match in a text is wanted, and not only the first.
    let findsAll: Bool
}

/// The first group of a match, or else all of it.
struct PatternMatch: Sendable, Codable {
    let text: String
    /// Where the match stands in the UTF-8 of the text that was searched.
    let bytes: Range<Int>
}

/// What a search found in each of its texts, and the processor time that it took.
package struct PatternResult: Sendable, Codable {
    let matches: [[PatternMatch]]
    package var time = Duration.zero
}

/// Runs users' patterns.
package protocol PatternEngine {
    /// Runs a search. Returns nil if it was stopped at `limit`.
    func run(_ search: PatternSearch, limit: Duration) throws -> PatternResult?

    /// Whether a search for this pattern has ever been stopped.
    func hasStopped(_ pattern: String) -> Bool
}
