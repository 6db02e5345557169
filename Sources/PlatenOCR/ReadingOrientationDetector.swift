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

    package func turn(isLikelySideways: Bool, samples: (Orientation) throws -> [Raster]) throws -> Orientation {
        // The legible letters, by quarter turns.
        var scores = [Double](repeating: 0, count: 4)
        for axis in isLikelySideways ? [1, 0] : [0, 1] {
            for quarterTurns in [axis, axis + 2] {
                let turn = Orientation(quarterTurns: quarterTurns)
                var words: [Word] = []
                for sample in try samples(turn) {
                    words += try engine.read(line: sample)
                    if Self.arePlainlyUpright(words) { return turn }
                }
                scores[quarterTurns] = words.legibleLetters
            }
            if axis == 0, max(scores[0], scores[2]) >= Self.enoughLetters { break }
        }
        let best = scores.indices.max { scores[$0] < scores[$1] } ?? 0
        let needed = max(scores[0] * Self.leastGainFactor, scores[0] + Self.leastGain)
        return scores[best] >= needed ? Orientation(quarterTurns: best) : .upright
    }

    private static func arePlainlyUpright(_ words: [Word]) -> Bool {
        words.legibleLetters >= enoughLetters && words.meanConfidence >= plainlyUprightConfidence
    }
}
