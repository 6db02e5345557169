import PlatenModel

/// Turns a lattice into words. Where the network is sure its best path is taken, and elsewhere a beam search finds the
/// likeliest spellings, which are weighed against the dictionary.
struct CTCDecoder {
    let alphabet: Alphabet
    let lexicon: Lexicon

    /// A line is cut into segments at spaces this likely, and each is searched by itself.
    private static let sureSpace: Float = 0.9
    /// Above this probability of the best path, no dictionary would change the outcome.
    private static let surePath = 0.97
    /// A word that no dictionary has is never surer than this, since a clear misreading is most often such a word.
    private static let surestUnknownWord = 0.89
    /// Shorter words that no dictionary has are mostly abbreviations, and are not doubted.
    private static let shortestUnknownWord = 4
    /// A segment is about one word, which seldom has more likely spellings than this.
    private static let beamWidth = 8
    /// The probabilities of a long segment can underflow, and this keeps their sum from being zero.
    private static let leastTotal = 1e-300
    /// The weight of a spelling for each class in it that is part of no character.
    private static let weightOfStrayCode = 0.02

    func segments(in given: Lattice) -> [Segment] {
        let lattice = given.weighted(by: lexicon.classWeights)
        return (0..<lattice.steps)
            .split { isBorder(lattice.best(at: $0)) }
            .flatMap { alphabet.compounds.isEmpty ? [$0] : characters(in: lattice, steps: $0) }
            .map { segment(in: lattice, steps: $0) }
            .filter { !$0.isEmpty && !$0.best.tokens.isEmpty }
    }

    private func isBorder(_ prediction: Lattice.Prediction) -> Bool {
        (prediction.code == alphabet.space && prediction.probability >= Self.sureSpace)
            || alphabet.foreignScripts[Int(prediction.code)] != nil
    }

    /// Chinese and Japanese have no spaces, so some steps are cut between any two of their characters.
    private func characters(in lattice: Lattice, steps: Range<Int>) -> [Range<Int>] {
        let characters = alphabet.characters(of: lattice.bestPath(over: steps, blank: alphabet.blank).letters)
        let cuts = zip(characters, characters.dropFirst())
            .filter { !$0.text.isEmpty && !$1.text.isEmpty && !Script.needsSpace(between: $0.text, and: $1.text) }
            .map { max($0.steps.upperBound + 1, $1.steps.lowerBound - 1) }
        return zip([steps.lowerBound] + cuts, cuts + [steps.upperBound]).map { $0..<$1 }
    }

    private func segment(in lattice: Lattice, steps: Range<Int>) -> Segment {
        let (letters, pathProbability) = lattice.bestPath(over: steps, blank: alphabet.blank)
        let probability = pathProbability * weight(ofStraysIn: letters)
        guard probability < Self.surePath else {
            let tokens = tokens(of: letters)
            let isUnknown = letters.count >= Self.shortestUnknownWord && lexicon.weight(of: tokens) < 1
            return [Candidate(tokens: tokens, probability: isUnknown ? Self.surestUnknownWord : probability)]
        }
        var search = BeamSearch(blank: alphabet.blank, width: Self.beamWidth)
        for step in steps { search.advance(by: lattice[step], at: step) }
        let found = search.paths.map {
            Candidate(tokens: tokens(of: $0.letters), probability: $0.probability * weight(ofStraysIn: $0.letters))
        }
        return weighedByDictionary(found.pooled)
    }

    private func weight(ofStraysIn letters: [BeamSearch.Letter]) -> Double {
        guard !alphabet.compounds.isEmpty else { return 1 }
        return alphabet.characters(of: letters).reduce(1) { $0 * ($1.text.isEmpty ? Self.weightOfStrayCode : 1) }
    }

    /// The spellings that the search has dropped keep their share, as words that no dictionary has.
    private func weighedByDictionary(_ candidates: [Candidate]) -> Segment {
        let dropped = max(0, 1 - candidates.reduce(0) { $0 + $1.probability })
        let weighed = candidates.map {
            Candidate(tokens: $0.tokens, probability: $0.probability * lexicon.weight(of: $0.tokens))
        }
        let total = max(weighed.reduce(dropped * Lexicon.unknownWeight) { $0 + $1.probability }, Self.leastTotal)
        return weighed.map { Candidate(tokens: $0.tokens, probability: $0.probability / total) }.pooled
    }

    private func partedAfterCommas(_ word: ArraySlice<BeamSearch.Letter>) -> [ArraySlice<BeamSearch.Letter>] {
        guard lexicon.isOldPrint else { return [word] }
        let cuts = word.indices.dropFirst(2).filter { index in
            [",", ";"].contains(alphabet.texts[Int(word[index - 1].code)]) && alphabet.isLetter[Int(word[index].code)]
        }
        return zip([word.startIndex] + cuts, cuts + [word.endIndex]).map { word[$0..<$1] }
    }

    private func tokens(of path: [BeamSearch.Letter]) -> [Candidate.Token] {
        guard lexicon.isOldPrint || path.contains(where: { $0.code == alphabet.space }) else {
            return token(of: path[...]).map { [$0] } ?? []
        }
        return path.split { $0.code == alphabet.space }.flatMap(partedAfterCommas).compactMap(token)
    }

    private func token(of letters: ArraySlice<BeamSearch.Letter>) -> Candidate.Token? {
        let text = alphabet.text(of: letters)
        guard !text.isEmpty, let first = letters.first, let last = letters.last else { return nil }
        return Candidate.Token(text: text, span: Double(first.step)...Double(max(first.step, last.step)))
    }
}
