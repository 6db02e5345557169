import PlatenInterop
import PlatenModel

/// Applies `classify.tags`, a page at a time.
struct Tagger {
    private struct Rule {
        let name: String
        let words: Phrases
        let patterns: [String]
        let barcodes: [String]
        let forbidden: Phrases
        /// Those that have not been seen yet.
        var required: [Phrases]
        var isHit: Bool
        var isRuledOut = false
    }

    private var rules: [Rule]
    private let matcher: PatternMatcher

    init(_ rules: [TagRule], matcher: PatternMatcher) {
        self.matcher = matcher
        self.rules = rules.map { rule in
            Rule(
                name: rule.name, words: Phrases(rule.words), patterns: rule.patterns, barcodes: rule.barcodes,
                forbidden: Phrases(rule.none), required: rule.all.map { Phrases([$0]) },
                isHit: (rule.words + rule.patterns + rule.barcodes).isEmpty)
        }
    }

    mutating func take(_ page: Page) throws {
        guard !rules.isEmpty else { return }
        let text = page.text
        let terms = text.terms
        let codes = page.barcodes.map(\.text)
        for index in rules.indices {
            let rule = rules[index]
            rules[index].isRuledOut = rule.isRuledOut || rule.forbidden.isFound(in: terms)
            rules[index].required.removeAll { $0.isFound(in: terms) }
            rules[index].isHit =
                try rule.isHit || rule.words.isFound(in: terms)
                || rule.patterns.contains { try matcher.isFound($0, in: [text], rule: rule.name) }
                || rule.barcodes.contains { try matcher.isFound($0, in: codes, rule: rule.name) }
        }
    }

    var tags: [String] { rules.filter { $0.isHit && $0.required.isEmpty && !$0.isRuledOut }.map(\.name) }
}
