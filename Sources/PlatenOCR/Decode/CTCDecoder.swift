/// The candidates for what stands between two sure spaces, the likeliest first. There is at least one.
typealias Segment = [Candidate]

/// Turns a lattice into words. Where the network is sure it is taken at its word, and elsewhere the likeliest
/// spellings are weighed against the dictionary.
struct CTCDecoder {
    let alphabet: Alphabet
    let lexicon: Lexicon

    private static let sureSpace: Float = 0.9
    /// Above this probability of the best path, no dictionary would change the outcome.
    private static let surePath = 0.97
    /// A word that no dictionary has is never surer than this, and so gets a second try.
    private static let sureOfOddWord = 0.89
    private static let beamWidth = 8

    func chunks(in lattice: Lattice) -> [Segment] {
        (0..<lattice.steps)
            .split { lattice.best(at: $0).code == alphabet.space && lattice.best(at: $0).probability >= Self.sureSpace }
            .map { candidates(in: lattice, steps: $0) }
            .filter { !($0.first?.tokens.isEmpty ?? true) }
    }

    private func candidates(in lattice: Lattice, steps: Range<Int>) -> Segment {
        var (path, probability, previous) = ([BeamSearch.Letter](), 1.0, alphabet.blank)
        for step in steps {
            let best = lattice.best(at: step)
            probability *= Double(best.probability)
            if best.code != previous, best.code != alphabet.blank {
                path.append(BeamSearch.Letter(code: best.code, step: step))
            }
            previous = best.code
        }
        guard probability < Self.surePath else {
            let tokens = tokens(of: path)
            let isOdd = path.count >= 4 && lexicon.weight(of: tokens.map(\.text)) < 1
            return [Candidate(tokens: tokens, probability: isOdd ? min(probability, Self.sureOfOddWord) : probability)]
        }

        var beam = BeamSearch(blank: alphabet.blank, width: Self.beamWidth)
        for step in steps { beam.advance(by: lattice[step], at: step) }
        let found = beam.paths.map { Candidate(tokens: tokens(of: $0.letters), probability: $0.probability) }.pooled
        let unseen = max(0, 1 - found.reduce(0) { $0 + $1.probability })
        let weighed = found.map {
            Candidate(tokens: $0.tokens, probability: $0.probability * lexicon.weight(of: $0.tokens.map(\.text)))
        }
        let total = weighed.reduce(unseen * Lexicon.unknownWeight) { $0 + $1.probability }
        return weighed.map { Candidate(tokens: $0.tokens, probability: $0.probability / max(total, 1e-300)) }.pooled
    }

    private func tokens(of path: [BeamSearch.Letter]) -> [Candidate.Token] {
        path.split { $0.code == alphabet.space }.compactMap { letters in
            let text = letters.map { alphabet.texts[Int($0.code)] }.joined()
            guard !text.isEmpty, let first = letters.first, let last = letters.last else { return nil }
            return Candidate.Token(text: text, span: Double(first.step)...Double(max(first.step, last.step)))
        }
    }
}

extension [Candidate] {
    /// With the probabilities of each text added up, the likeliest first.
    var pooled: [Candidate] {
        var (result, texts) = ([Candidate](), [String]())
        for candidate in self {
            let text = candidate.text
            if let known = texts.firstIndex(of: text) {
                result[known].probability += candidate.probability
            } else {
                result.append(candidate)
                texts.append(text)
            }
        }
        return result.sorted { $0.probability > $1.probability }
    }
}
