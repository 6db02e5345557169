import PlatenInterop
import PlatenModel

extension Lexicon {
    /// The number of the month for each name and short form, in all languages.
    static let monthNumbers: [String: Int] = {
        var numbers: [String: Int] = [:]
        for language in Lexicon.languages {
            for (number, names) in zip(1..., language.months) {
                for name in names.terms where numbers[name] == nil {
                    numbers[name] = number
                }
            }
        }
        return numbers
    }()

    /// Where the legal form starts that ends a name's terms. Nil if there is none after the first term.
    static func startOfLegalForm(ending terms: [String]) -> Int? {
        terms.indices.dropFirst().first { start in
            Lexicon.combined.legalForm.length(ofMatchIn: terms, at: start) == terms.count - start
        }
    }
}
