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

    subscript(steps: Range<Int>) -> Lattice {
        var part = Lattice()
        part.predictions = Array(predictions[starts[steps.lowerBound]..<starts[steps.upperBound]])
        part.starts = starts[steps.lowerBound...steps.upperBound].map { $0 - starts[steps.lowerBound] }
        return part
    }

    func prefix(_ count: Int) -> Lattice { count < steps ? self[0..<count] : self }

    /// The lattice with each class's probability multiplied by its weight, and each step's adding up as before.
    func weighted(by weights: [Float]) -> Lattice {
        guard !weights.isEmpty else { return self }
        var lattice = self
        for step in 0..<steps where self[step].count > 1 && self[step].contains(where: { weights[Int($0.code)] < 1 }) {
            let total = self[step].reduce(0) { $0 + $1.probability }
            let weightedTotal = self[step].reduce(0) { $0 + $1.probability * weights[Int($1.code)] }
            let weighted = self[step].map {
                Prediction(code: $0.code, probability: $0.probability * weights[Int($0.code)] * total / weightedTotal)
            }
            lattice.predictions.replaceSubrange(
                self[step].indices, with: weighted.sorted { $0.probability > $1.probability })
        }
        return lattice
    }

    /// Greedy decoding: the likeliest class at each step, without repeats and blanks.
    func bestPath(over steps: Range<Int>, blank: Int32) -> (letters: [BeamSearch.Letter], probability: Double) {
        var letters: [BeamSearch.Letter] = []
        letters.reserveCapacity(steps.count)
        var probability = 1.0
        var previous = blank
        for step in steps {
            let best = best(at: step)
            probability *= Double(best.probability)
            if best.code != previous, best.code != blank {
                letters.append(BeamSearch.Letter(code: best.code, step: step))
            }
            previous = best.code
        }
        return (letters, probability)
    }

    mutating func append(_ probabilities: ArraySlice<Float>, best: Int) {
        let peak = probabilities[probabilities.startIndex + best]
        predictions.append(Prediction(code: Int32(best), probability: peak))
        if peak < 1 - Self.leastProbability {
            let least = max(Self.leastProbability, Self.leastShare * (1 - peak))
            probabilities.withUnsafeBufferPointer { probabilities in
                for code in probabilities.indices where probabilities[code] >= least && code != best {
                    predictions.append(Prediction(code: Int32(code), probability: probabilities[code]))
                }
            }
        }
        starts.append(predictions.count)
    }
}
