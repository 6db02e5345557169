import PlatenImaging
import PlatenModel
import Testing

@testable import PlatenOCR

/// An engine whose reading of a line depends on the quarter turns that the image's width stands for.
private final class TurnEngine: TextEngine {
    let readings: [Int: (letters: Int, confidence: Double)]
    private(set) var turnsRead: [Int] = []

    init(_ readings: [Int: (letters: Int, confidence: Double)]) {
        self.readings = readings
    }

    func read(line image: Raster) -> [Word] {
        turnsRead.append(image.size.width)
        guard let reading = readings[image.size.width] else { return [] }
        return [
            Word(String(repeating: "a", count: reading.letters), box: image.size.box, confidence: reading.confidence)
        ]
    }

    func draft(_ page: EnhancedPage, expecting strategy: Strategy?) -> Draft {
        Draft(engine: "turns", lines: [], isInReadingOrder: true) { _ in [] }
    }

    func detect(isLikelySideways: Bool = false, samples: Int = 1) throws -> Int {
        try ReadingOrientationDetector(engine: self).turn(isLikelySideways: isLikelySideways) { turn in
            AnySequence(Array(repeating: Raster(white: PixelSize(width: turn.quarterTurns, height: 1)), count: samples))
        }.quarterTurns
    }
}

@Suite struct OrientationTests {
    @Test func aPageThatReadsWellIsReadOnlyOneWay() throws {
        let engine = TurnEngine([0: (30, 1)])
        #expect(try engine.detect() == 0)
        #expect(engine.turnsRead == [0])
    }

    @Test func aPageThatSeemsSidewaysIsTriedOnItsSidesFirst() throws {
        let engine = TurnEngine([3: (30, 1)])
        #expect(try engine.detect(isLikelySideways: true) == 3)
        #expect(engine.turnsRead == [1, 3])
    }

    @Test func aFewPoorLinesSettleItIfTheyAreFarWorseUpsideDown() throws {
        let engine = TurnEngine([0: (60, 0.75), 2: (6, 0.75)])
        #expect(try engine.detect(samples: 5) == 0)
        #expect(engine.turnsRead == [0, 2])
    }

    @Test func linesThatReadAlikeBothWaysAreAllReadOnce() throws {
        let engine = TurnEngine([0: (60, 0.75), 2: (50, 0.75)])
        #expect(try engine.detect(samples: 5) == 0)
        #expect(engine.turnsRead.sorted() == [0, 0, 0, 0, 0, 2, 2, 2, 2, 2])
    }

    @Test func enoughLettersOneWayRuleOutTheSides() throws {
        let engine = TurnEngine([2: (60, 0.75)])
        #expect(try engine.detect() == 2)
        #expect(engine.turnsRead == [0, 2])
    }

    @Test(arguments: [(2, 6, 0), (2, 7, 1), (12, 17, 0), (12, 18, 1)])
    func aTurnMustGainClearly(asItIs: Int, turned: Int, expected: Int) throws {
        #expect(try TurnEngine([0: (asItIs, 1), 1: (turned, 1)]).detect() == expected)
    }
}
