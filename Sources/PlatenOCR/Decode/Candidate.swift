/// One way of reading a stretch of a line.
struct Candidate {
    /// A word.
    struct Token {
        let text: String
        /// Where the network saw its first and its last character: in steps at first, and then on the page.
        var span: ClosedRange<Double>
    }

    var tokens: [Token]
    var probability: Double

    var text: String { tokens.count == 1 ? tokens[0].text : tokens.map(\.text).joined(separator: " ") }
}

/// The candidates for what stands between two sure spaces, the likeliest first. There is at least one.
typealias Segment = [Candidate]

extension [Candidate] {
    /// The likeliest candidate of a segment.
    var best: Candidate { self[0] }

    /// The candidates with the probabilities of each text added up, the likeliest first.
    var pooled: [Candidate] {
        var result: [Candidate] = []
        var texts: [String] = []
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
