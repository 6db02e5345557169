package import PlatenModel

/// Finds which way up a page is by reading a few of its lines each way. Unlike counting ascenders, that works for
/// capitals, numbers and any script, and an upright page costs only a line or two.
package struct ReadingOrientationDetector: OrientationDetector {
    private let engine: any TextEngine

    package init(engine: any TextEngine) {
        self.engine = engine
    }

    /// The first lines need not be read the other way up if they read this well.
    private static let plainlyUpright = 0.88
    /// A turn must make this many more characters legible, and half as many again, or the page stays as it is.
    private static let leastGain = 5.0

    package func turn(isLikelySideways: Bool, samples: (Orientation) throws -> [Raster]) throws -> Orientation {
        var scores: [Int: Double] = [:]
        for first in isLikelySideways ? [1, 0] : [0, 1] {
            var letters = 0.0
            for turns in [first, first + 2] {
                var words: [Word] = []
                for sample in try samples(Orientation(quarterTurns: turns)) {
                    words += try engine.read(line: sample)
                    if words.legibleLetters >= 24, words.meanConfidence >= Self.plainlyUpright {
                        return Orientation(quarterTurns: turns)
                    }
                }
                scores[turns] = words.legibleLetters
                letters = max(letters, words.legibleLetters)
            }
            if first == 0, letters >= 24 { break }
        }
        let best = scores.max { ($0.value, $1.key) < ($1.value, $0.key) } ?? (0, 0)
        let asItIs = scores[0] ?? 0
        return Orientation(quarterTurns: best.value >= max(asItIs * 1.5, asItIs + Self.leastGain) ? best.key : 0)
    }
}
