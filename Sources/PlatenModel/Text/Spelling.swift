/// Finds what a mistyped word was meant to be.
package enum Spelling {
    /// "did you mean `x`?" where one of `candidates` is close, or else `fallback`.
    package static func advice(for word: String, among candidates: [String], otherwise fallback: String) -> String {
        nearest(to: word, among: candidates).map { "did you mean `\($0)`?" } ?? fallback
    }

    package static func nearest(to word: String, among candidates: [String]) -> String? {
        let typed = Array(word.lowercased().prefix(100))
        let best = candidates.map { ($0, distance(typed, Array($0.lowercased()))) }.min { $0.1 < $1.1 }
        return best.flatMap { $0.1 <= max(2, typed.count / 4) && $0.1 < typed.count ? $0.0 : nil }
    }

    /// Levenshtein's count of insertions, deletions and replacements.
    private static func distance(_ first: [Character], _ second: [Character]) -> Int {
        var previous = Array(0...second.count)
        for (row, letter) in first.enumerated() {
            var current = [row + 1]
            for (column, other) in second.enumerated() {
                let replacement = previous[column] + (letter == other ? 0 : 1)
                current.append(min(replacement, previous[column + 1] + 1, current[column] + 1))
            }
            previous = current
        }
        return previous[second.count]
    }
}
