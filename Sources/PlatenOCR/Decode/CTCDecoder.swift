/// Turns a lattice into words. Where the network is sure its best path is taken, and elsewhere a beam search finds the
/// likeliest spellings, which are weighed against the dictionary.
struct CTCDecoder {
    let alphabet: Alphabet
    let lexicon: Lexicon

    /// A line is cut into segments at spaces this likely, and each is searched by itself.
    private static let sureSpace: Float = 0.9
    /// Above this probability of the best path, no dictionary would change the outcome.
    private static let surePath = 0.97
    /// A word that no dictionary has is never surer than this, which is just low enough for it to be read again.
    private static let surestUnknownWord = 0.89
    /// Shorter words that no dictionary has are mostly abbreviations, and are not doubted.
    private static let shortestUnknownWord = 4
    /// A segment is about one word, which seldom has more likely spellings than this.
    private static let beamWidth = 8
    /// The probabilities of a long segment can underflow, and this keeps their sum from being zero.
    private static let leastTotal = 1e-300

    func segments(in lattice: Lattice) -> [Segment] {
        (0..<lattice.steps)
            .split { lattice.best(at: $0).code == alphabet.space && lattice.best(at: $0).probability >= Self.sureSpace }
            .map { segment(in: lattice, steps: $0) }
            .filter { !$0.isEmpty && !$0.best.tokens.isEmpty }
    }

    private func segment(in lattice: Lattice, steps: Range<Int>) -> Segment {
        let (letters, probability) = bestPath(in: lattice, steps: steps)
        guard probability < Self.surePath else {
            let tokens = tokens(of: letters)
            let isUnknown = letters.count >= Self.shortestUnknownWord && lexicon.weight(of: tokens.map(\.text)) < 1
            return [Candidate(tokens: tokens, probability: isUnknown ? Self.surestUnknownWord : probability)]
        }
        var search = BeamSearch(blank: alphabet.blank, width: Self.beamWidth)
        for step in steps { search.advance(by: lattice[step], at: step) }
        let found = search.paths.map { Candidate(tokens: tokens(of: $0.letters), probability: $0.probability) }
        return weighedByDictionary(found.pooled)
    }

    /// Greedy decoding: the likeliest class at each step, without repeats and blanks.
    private func bestPath(in lattice: Lattice, steps: Range<Int>) -> (letters: [BeamSearch.Letter], probability: Double)
    {
        var letters: [BeamSearch.Letter] = []
        var probability = 1.0
        var previous = alphabet.blank
        for step in steps {
            let best = lattice.best(at: step)
            probability *= Double(best.probability)
            if best.code != previous, best.code != alphabet.blank {
                letters.append(BeamSearch.Letter(code: best.code, step: step))
            }
            previous = best.code
        }
        return (letters, probability)
    }

    /// The spellings that the search has dropped keep their share, as words that no dictionary has.
    private func weighedByDictionary(_ candidates: [Candidate]) -> Segment {
        let dropped = max(0, 1 - candidates.reduce(0) { $0 + $1.probability })
        let weighed = candidates.map {
            Candidate(tokens: $0.tokens, probability: $0.probability * lexicon.weight(of: $0.tokens.map(\.text)))
        }
        let total = max(weighed.reduce(dropped * Lexicon.unknownWeight) { $0 + $1.probability }, Self.leastTotal)
        return weighed.map { Candidate(tokens: $0.tokens, probability: $0.probability / total) }.pooled
    }

    private func tokens(of path: [BeamSearch.Letter]) -> [Candidate.Token] {
        path.split { $0.code == alphabet.space }.compactMap { letters in
            let text = letters.map { alphabet.texts[Int($0.code)] }.joined()
            guard !text.isEmpty, let first = letters.first, let last = letters.last else { return nil }
            return Candidate.Token(text: text, span: Double(first.step)...Double(max(first.step, last.step)))
        }
    }
}
