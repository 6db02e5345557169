import PlatenCore

/// Applies `classify.tags`, a page at a time.
struct Tagger {
    private struct Rule {
        let name: String
        let words: Phrases
        let patterns: [Regex<AnyRegexOutput>]
        let barcodes: [Regex<AnyRegexOutput>]
        let forbidden: Phrases
        /// Those that have not been seen yet.
        var required: [Phrases]
        var isHit: Bool
        var isRuledOut = false
    }

    private var rules: [Rule]

    init(_ rules: [TagRule]) throws {
        self.rules = try rules.map { rule in
            try Rule(
                name: rule.name, words: Phrases(rule.words), patterns: rule.patterns.map(Regex.init(user:)),
                barcodes: rule.barcodes.map(Regex.init(user:)), forbidden: Phrases(rule.none),
                required: rule.all.map { Phrases([$0]) }, isHit: (rule.words + rule.patterns + rule.barcodes).isEmpty)
        }
    }

    mutating func take(_ page: Page) {
        guard !rules.isEmpty else { return }
        let text = page.text
        let terms = text.terms
        for index in rules.indices {
            let rule = rules[index]
            rules[index].isRuledOut = rule.isRuledOut || rule.forbidden.isFound(in: terms)
            rules[index].required.removeAll { $0.isFound(in: terms) }
            rules[index].isHit =
                rule.isHit || rule.words.isFound(in: terms) || rule.patterns.contains(where: text.contains)
                || page.barcodes.contains { code in rule.barcodes.contains(where: code.text.contains) }
        }
    }

    var tags: [String] { rules.filter { $0.isHit && $0.required.isEmpty && !$0.isRuledOut }.map(\.name) }
}

extension Regex<AnyRegexOutput> {
    /// As patterns work in most tools: `^` and `$` match at each line, and `\b` wherever a word character meets another.
    init(user pattern: String) throws {
        self = try Regex(pattern).anchorsMatchLineEndings().wordBoundaryKind(.simple)
    }
}
