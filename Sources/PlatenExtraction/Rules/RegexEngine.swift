/// Runs patterns on the calling thread. Swift's `Regex` cannot be interrupted, so no limit applies.
package final class RegexEngine: PatternEngine {
    private var compiled: [String: Regex<AnyRegexOutput>] = [:]

    package init() {}

    package func run(_ search: PatternSearch, limit: Duration) throws -> PatternResult? { try run(search) }

    package func hasStopped(_ pattern: String) -> Bool { false }

    package func run(_ search: PatternSearch) throws -> PatternResult {
        let regex = try regex(for: search.pattern)
        let matches = search.texts.map { text in
            let found = search.findsAll ? text.matches(of: regex) : [text.firstMatch(of: regex)].compactMap(\.self)
            return found.map { Self.patternMatch($0, in: text) }
        }
        return PatternResult(matches: matches)
    }

    private static func patternMatch(_ match: Regex<AnyRegexOutput>.Match, in text: String) -> PatternMatch {
        let firstGroup = match.output.dropFirst().lazy.compactMap(\.range).first
        let range = firstGroup ?? match.range
        let start = text.utf8.distance(from: text.startIndex, to: range.lowerBound)
        return PatternMatch(text: String(text[range]), bytes: start..<start + text.utf8[range].count)
    }

    /// Compiles a pattern to work as in most tools: `^` and `$` match at each line, and `\b` wherever a word
    /// character meets any other.
    private func regex(for pattern: String) throws -> Regex<AnyRegexOutput> {
        if let regex = compiled[pattern] { return regex }
        let regex = try Regex(pattern).anchorsMatchLineEndings().wordBoundaryKind(.simple)
        compiled[pattern] = regex
        return regex
    }
}
