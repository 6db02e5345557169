package import PlatenModel

/// Finds which way up a page is by reading a few of its lines each way. Unlike counting ascenders, that works for
/// capitals, numbers and any script, and an upright page costs only a line or two.
package struct ReadingOrientationDetector: OrientationDetector {
    private let engine: any TextEngine

    package init(engine: any TextEngine) {
        self.engine = engine
    }

    /// This many legible letters, some words' worth, are not read into lines that run the other way.
    private static let enoughLetters = 24.0
    /// The first lines need not be read the other way up if they read this well.
    private static let plainlyUprightConfidence = 0.88
    /// A turn must make this many more characters legible, and this many times as many, or the page stays as it is.
    private static let leastGain = 5.0
    private static let leastGainFactor = 1.5
    /// The first lines settle it if they have this many times the legible letters that they have upside down.
    private static let decisiveFactor = 3.0

    /// The reading of the samples after one turn, as far as it has got.
    private struct Trial {
        let rest: AnyIterator<Raster>
        var words: [Word] = []
        var count = 0

        var letters: Double { words.legibleLetters }
        var isPlainlyUpright: Bool { letters >= enoughLetters && words.meanConfidence >= plainlyUprightConfidence }
    }

    package func turn(isLikelySideways: Bool, samples: (Orientation) throws -> AnySequence<Raster>) throws
        -> Orientation
    {
        // By quarter turns.
        var trials: [Int: Trial] = [:]
        func read(_ quarterTurns: Int, until isDone: (Trial) -> Bool) throws -> Trial {
            var trial =
                try trials[quarterTurns] ?? Trial(rest: samples(Orientation(quarterTurns: quarterTurns)).makeIterator())
            while !isDone(trial), let sample = trial.rest.next() {
                trial.words += try engine.read(line: sample)
                trial.count += 1
            }
            trials[quarterTurns] = trial
            return trial
        }
        if !isLikelySideways {
            let upright = try read(0) { $0.letters >= Self.enoughLetters }
            if upright.isPlainlyUpright { return .upright }
            let upsideDown = try read(2) { $0.count >= upright.count || $0.isPlainlyUpright }
            if upright.letters >= max(Self.enoughLetters, Self.decisiveFactor * upsideDown.letters) { return .upright }
        }
        for axis in isLikelySideways ? [1, 0] : [0, 1] {
            for quarterTurns in [axis, axis + 2]
            where try read(quarterTurns, until: \.isPlainlyUpright).isPlainlyUpright {
                return Orientation(quarterTurns: quarterTurns)
            }
            if axis == 0, [0, 2].contains(where: { trials[$0]?.letters ?? 0 >= Self.enoughLetters }) { break }
        }
        return Self.bestTurn(scores: (0..<4).map { trials[$0]?.letters ?? 0 })
    }

    /// - Parameter scores: The legible letters, by quarter turns.
    private static func bestTurn(scores: [Double]) -> Orientation {
        let best = scores.indices.max { scores[$0] < scores[$1] } ?? 0
        let needed = max(scores[0] * leastGainFactor, scores[0] + leastGain)
        return scores[best] >= needed ? Orientation(quarterTurns: best) : .upright
    }
}
