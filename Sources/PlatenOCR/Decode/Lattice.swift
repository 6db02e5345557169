/// What the network makes of a line: for each step, the few classes that have any chance, the likeliest first.
struct Lattice: Equatable {
    struct Prediction: Equatable {
        let code: Int32
        let probability: Float
    }

    private var predictions: [Prediction] = []
    private var starts = [0]

    /// A class that is less likely than this cannot win, even with the dictionary on its side.
    private static let leastProbability: Float = 0.002
    /// Where the network has no idea, the search would spread over every class. So a prediction must have this share
    /// of what the best leaves over.
    private static let leastShare: Float = 0.06
    /// Room is reserved for this many predictions at each step. Most steps have only one.
    private static let reservedPerStep = 3

    init(capacity: Int = 0) {
        predictions.reserveCapacity(Self.reservedPerStep * capacity)
        starts.reserveCapacity(capacity + 1)
    }

    var steps: Int { starts.count - 1 }

    subscript(step: Int) -> ArraySlice<Prediction> { predictions[starts[step]..<starts[step + 1]] }

    func best(at step: Int) -> Prediction { predictions[starts[step]] }

    mutating func append(_ probabilities: ArraySlice<Float>, best: Int) {
        let peak = probabilities[probabilities.startIndex + best]
        predictions.append(Prediction(code: Int32(best), probability: peak))
        if peak < 1 - Self.leastProbability {
            let least = max(Self.leastProbability, Self.leastShare * (1 - peak))
            for (code, probability) in probabilities.enumerated() where probability >= least {
                if code != best { predictions.append(Prediction(code: Int32(code), probability: probability)) }
            }
        }
        starts.append(predictions.count)
    }
}
