/// Finds which way up a page is by reading a few of its lines each way. Unlike counting ascenders, that works for
/// capitals, numbers and any script, and an upright page costs only a line or two.
package struct UprightJudge {
    private let engine: any TextEngine

    package init(engine: any TextEngine) {
        self.engine = engine
    }

    private static let samplesAtMost = 12
    private static let lettersInSample = 20
    /// The first lines need not be read the other way up if they read this well.
    private static let plainlyUpright = 0.88
    /// A turn must make this many more characters legible, and half as many again, or the page stays as it is.
    private static let leastGain = 5.0

    /// The boxes of some short stretches of text, from different parts of a page that is straight.
    package static func samples(from glyphs: Glyphs) -> [Box] {
        let runs = glyphs.runs.filter { $0.count >= 3 }.sorted { $0.count > $1.count }.prefix(2 * samplesAtMost)
        let spread = stride(from: 0, to: runs.count, by: max(1, runs.count / samplesAtMost)).prefix(samplesAtMost)
        return spread.compactMap { Box(around: Array(runs[$0].prefix(lettersInSample))) }
            .map { $0.expanded(x: $0.height / 3, y: $0.height / 5) }
    }

    /// The turn that makes the page upright.
    ///
    /// - Parameters:
    ///   - isLikelySideways: Whether its lines seem to run up and down.
    ///   - samples: Gives images of lines as they look after a turn.
    package func turn(isLikelySideways: Bool, samples: (Orientation) throws -> [Raster]) throws -> Orientation {
        var scores: [Int: Double] = [:]
        for first in isLikelySideways ? [1, 0] : [0, 1] {
            var letters = 0.0
            for turns in [first, first + 2] {
                var words: [Word] = []
                for sample in try samples(Orientation(quarterTurns: turns)) {
                    words += try engine.read(line: sample)
                    if Self.legibleLetters(words) >= 24, words.meanConfidence >= Self.plainlyUpright {
                        return Orientation(quarterTurns: turns)
                    }
                }
                scores[turns] = Self.legibleLetters(words)
                letters = max(letters, Self.legibleLetters(words))
            }
            if first == 0, letters >= 24 { break }
        }
        let best = scores.max { ($0.value, $1.key) < ($1.value, $0.key) } ?? (0, 0)
        let asItIs = scores[0] ?? 0
        return Orientation(quarterTurns: best.value >= max(asItIs * 1.5, asItIs + Self.leastGain) ? best.key : 0)
    }

    /// Lone characters do not count: many look like some other one when turned.
    static func legibleLetters(_ words: [Word]) -> Double {
        words.reduce(0) { sum, word in
            let letters = word.text.count { $0.isLetter || $0.isNumber }
            let counts = letters >= 2 || word.text.unicodeScalars.contains(where: Script.isUnspaced)
            return sum + (counts ? Double(letters) * max(0, 2 * word.confidence - 1) : 0)
        }
    }
}
