import PlatenModel

/// Says how likely a spelling is to be meant, by the dictionaries of the page's languages.
struct Lexicon {
    let lists: [WordList]
    /// The weight of each of a model's classes, which is less for a letter that the languages have not. Empty if all
    /// are alike.
    var classWeights: [Float] = []
    var frequentWords: Set<String> = []
    /// Whether it is old print, in which a comma may have no space after it.
    var isOldPrint = false

    /// The weight of an unknown word, against 1 for a word in a dictionary and for a number. It decides between
    /// spellings that the network hesitates over, and still lets a clearly printed name through.
    static let unknownWeight = 0.06

    /// The weight of one of a language's most frequent words, since dictionaries have many that are hardly ever meant.
    private static let frequentWeight = 3.0

    func weight(of words: [Candidate.Token]) -> Double {
        if words.count == 1, frequentWords.contains(words[0].text) { return Self.frequentWeight }
        return lists.isEmpty ? 1 : words.reduce(1) { $0 * (isKnown($1.text) ? 1 : Self.unknownWeight) }
    }

    private func isKnown(_ word: String) -> Bool {
        // Most words are nothing but letters, and need not be taken apart.
        if word.utf8.count > 1, word.utf8.allSatisfy(\.isASCIILetter) {
            return isListed(word)
        }
        return word.split { !$0.isLetter && !$0.isNumber }.allSatisfy { part in
            if part.allSatisfy(\.isNumber) { return true }
            guard part.count == 1 else { return isListed(String(part)) }
            // Any letter can stand alone, but an l is a misread I or 1 unless it has more than a stop beside it.
            return part != "l" || word.count > 2
        }
    }

    /// A word may be in capitals or start with one, but has none in its middle that the dictionary has not.
    private func isListed(_ word: String) -> Bool {
        if lists.contains(where: { $0.contains(word) }) { return true }
        guard let first = word.first, first.isUppercase else { return false }
        let rest = word.dropFirst()
        let isInCapitals = rest.allSatisfy(\.isUppercase)
        guard isInCapitals || rest.allSatisfy(\.isLowercase) else { return false }
        let small = word.lowercased()
        if lists.contains(where: { $0.contains(small) }) { return true }
        return isInCapitals && lists.contains { $0.contains(String(first) + rest.lowercased()) }
    }
}
