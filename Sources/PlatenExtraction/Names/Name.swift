import PlatenInterop
import PlatenModel

/// Words that may be the name of a business or a person.
struct Name {
    /// One for each line.
    let spans: [RowSpan]
    let hasLegalForm: Bool
    /// Its terms, without the legal form.
    let terms: [String]
    /// Those terms as one word, by which names are compared.
    let key: String

    /// A shorter name is the start of many others, and has no letter to spare for a misreading.
    private static let leastLettersInPart = 4
    private static let lettersForEachMisreading = 7
    private static let commonTerms = Set(Lexicon.combined.trade.singleTerms)
    private static let legalTerms = Set(Lexicon.combined.legalForm.singleTerms)

    init(_ spans: [RowSpan], hasLegalForm: Bool) {
        self.spans = spans
        self.hasLegalForm = hasLegalForm
        var terms = spans.flatMap(\.terms)
        while hasLegalForm, let start = Lexicon.startOfLegalForm(ending: terms) {
            terms.removeSubrange(start...)
        }
        self.terms = terms
        key = terms.joined()
    }

    var words: [Word] { spans.flatMap(\.words) }
    var box: Box { Box(around: spans.map(\.box)) ?? .empty }
    var hasTrade: Bool {
        let stems = Lexicon.combined.tradeStems
        return spans.contains { $0.has(Lexicon.combined.trade) }
            || terms.contains { term in stems.contains { term.hasPrefix($0) || term.hasSuffix($0) } }
    }

    var isBusiness: Bool { hasLegalForm || hasTrade }

    /// The terms that set it apart from other businesses of its kind.
    var distinctTerms: [String] {
        terms.filter {
            $0.utf8.count >= Self.leastLettersInPart && !Self.commonTerms.contains($0) && !Self.legalTerms.contains($0)
        }
    }

    func isSpelledNearly(_ other: String) -> Bool {
        let misreadings = min(key.utf8.count, other.utf8.count) / Self.lettersForEachMisreading
        guard abs(key.utf8.count - other.utf8.count) <= misreadings else { return false }
        return key == other
            || (misreadings > 0
                && Spelling.distance(Array(key.unicodeScalars), Array(other.unicodeScalars)) <= misreadings)
    }

    func isSame(as other: Name) -> Bool { isSpelledNearly(other.key) }

    /// Whether it is the other, or has the other in it as a full name has its logo's word.
    func includes(_ other: Name) -> Bool {
        guard other.key.utf8.count >= Self.leastLettersInPart, !other.distinctTerms.isEmpty || other.terms.count > 1
        else {
            return key == other.key || (other.key.utf8.count > 1 && terms.first == other.key)
        }
        return key.hasPrefix(other.key) || terms.contains(other.terms) || isSame(as: other)
    }

    func isRelated(to other: Name) -> Bool { includes(other) || other.includes(self) }
}
