/// What the network makes of a line: for each step, the few classes that have any chance, the likeliest first.
struct Lattice: Equatable {
    struct Guess: Equatable {
        let code: Int32
        let probability: Float
    }

    private var guesses: [Guess] = []
    private var starts = [0]

    private static let leastProbability: Float = 0.002
    /// Where the network has no idea, the search would spread over every class. So a guess must have this share of
    /// what the best leaves over.
    private static let leastShare: Float = 0.06

    init(capacity: Int = 0) {
        guesses.reserveCapacity(3 * capacity)
        starts.reserveCapacity(capacity + 1)
    }

    var steps: Int { starts.count - 1 }

    subscript(step: Int) -> ArraySlice<Guess> { guesses[starts[step]..<starts[step + 1]] }

    func best(at step: Int) -> Guess { guesses[starts[step]] }

    mutating func append(_ probabilities: ArraySlice<Float>, best: Int) {
        let peak = probabilities[probabilities.startIndex + best]
        guesses.append(Guess(code: Int32(best), probability: peak))
        if peak < 1 - Self.leastProbability {
            let least = max(Self.leastProbability, Self.leastShare * (1 - peak))
            for (code, probability) in probabilities.enumerated() where probability >= least {
                if code != best { guesses.append(Guess(code: Int32(code), probability: probability)) }
            }
        }
        starts.append(guesses.count)
    }
}
