import PlatenModel

/// The readings of a passage so far, and how their vote stands.
struct Ballot {
    private var readings: [Voting.Reading]
    private var weights = [1.0]
    private(set) var result: Voting.Reading

    /// A further reading seldom puts more than this share of its weight behind a word's closest rival.
    private static let likelySwing = 0.4

    init(first: Voting.Reading) {
        readings = [first]
        result = first
    }

    mutating func add(_ reading: Voting.Reading, weight: Double) {
        readings.append(reading)
        weights.append(weight)
        result = Voting.vote(readings, weights: weights)
    }

    /// Whether the first reading has been borne out, and leads by so much that more readings of this weight would hardly
    /// change it. Before it is overruled, all are heard.
    func isDecided(against outstanding: Double) -> Bool {
        guard readings.count > 1, result.map(\.best.text) == readings[0].map(\.best.text) else { return false }
        let needed = Self.likelySwing * outstanding / weights.reduce(0, +)
        return result.allSatisfy { $0.best.probability - ($0.dropFirst().first?.probability ?? 0) >= needed }
    }

    /// A model has no vote on digits and signs that it lacks: it would make letters of them.
    func admits(_ alphabet: Alphabet) -> Bool {
        readings[0].allSatisfy { $0.best.text.allSatisfy { !$0.isSign || alphabet.signs.contains($0) } }
    }
}

extension Character {
    /// Whether it is a digit or a sign of arithmetic.
    var isSign: Bool { isNumber || isMathSymbol }
}
