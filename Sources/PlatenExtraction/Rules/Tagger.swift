import PlatenInterop
import PlatenModel

/// Applies `classify.tags`, a page at a time.
struct Tagger {
    /// A rule, and what the pages so far have shown of it.
    private struct RuleState {
        let rule: TagRule
        let words: Phrases
        let forbidden: Phrases
        /// The required phrases that have not been seen yet.
        var missing: [Phrases]
        /// Whether one of the rule's words, patterns or barcodes has been seen, or it has none.
        var isTriggered: Bool
        var isRuledOut = false

        init(_ rule: TagRule) {
            self.rule = rule
            words = Phrases(rule.words)
            forbidden = Phrases(rule.none)
            missing = rule.all.map { Phrases([$0]) }
            isTriggered = rule.words.isEmpty && rule.patterns.isEmpty && rule.barcodes.isEmpty
        }

        var applies: Bool { isTriggered && missing.isEmpty && !isRuledOut }
    }

    private var states: [RuleState]
    private let matcher: PatternMatcher

    init(_ rules: [TagRule], matcher: PatternMatcher) {
        self.matcher = matcher
        states = rules.map(RuleState.init)
    }

    /// The tags of the pages so far.
    var tags: [String] { states.filter(\.applies).map(\.rule.name) }

    mutating func read(_ page: Page) throws {
        guard !states.isEmpty else { return }
        let text = page.text
        let terms = text.terms
        let barcodes = page.barcodes.map(\.text)
        for index in states.indices {
            var state = states[index]
            state.isRuledOut = state.isRuledOut || state.forbidden.isFound(in: terms)
            state.missing.removeAll { $0.isFound(in: terms) }
            if !state.isTriggered {
                state.isTriggered =
                    try state.words.isFound(in: terms) || hasPattern(of: state.rule, text: text, barcodes: barcodes)
            }
            states[index] = state
        }
    }

    private func hasPattern(of rule: TagRule, text: String, barcodes: [String]) throws -> Bool {
        try rule.patterns.contains { try matcher.isFound($0, in: [text], rule: rule.name) }
            || rule.barcodes.contains { try matcher.isFound($0, in: barcodes, rule: rule.name) }
    }
}
