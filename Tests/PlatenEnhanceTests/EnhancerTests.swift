import PlatenImaging
import PlatenModel
import PlatenSamples
import Testing

@testable import PlatenEnhance
@testable import TestSupport

/// Says that every page needs one turn, and keeps the samples that it is shown after it.
private final class FixedOrientation: OrientationDetector {
    let answer: Orientation
    private(set) var samples: [Raster] = []

    init(quarterTurns: Int) {
        answer = Orientation(quarterTurns: quarterTurns)
    }

    func turn(isLikelySideways: Bool, samples: (Orientation) throws -> AnySequence<Raster>) throws -> Orientation {
        self.samples = Array(try samples(answer))
        return answer
    }
}

@Suite struct EnhancerTests {
    private let page = Pages[0].raster

    @Test(arguments: [0.8, -3, 15], [0, 1]) func theSkewIsMeasured(degrees: Double, quarterTurns: Int) throws {
        let ink = try InkSeparation(page.laid(quarterTurns: quarterTurns, degrees: degrees))
        let skew = try SkewEstimator(ink).skew(isSideways: quarterTurns == 1)
        #expect(abs(skew.degrees + degrees) < 0.2)
    }

    @Test func aStraightPageAndAnEmptyOneHaveNoSkew() throws {
        #expect(try SkewEstimator(InkSeparation(page)).skew(isSideways: false) == .zero)
        #expect(try SkewEstimator(InkSeparation(Raster(white: page.size))).skew(isSideways: false) == .zero)
    }

    @Test func theDetectorIsShownLevelLinesAndDecidesTheTurn() throws {
        let detector = FixedOrientation(quarterTurns: 3)
        let straightener = try Straightener(InkSeparation(page.laid(quarterTurns: 1)))
        let correction = try straightener.correction(orientation: detector, deskews: true)
        #expect(correction == Correction(turn: detector.answer, size: page.size))
        #expect(Set(detector.samples.map(\.size.height)) == [48])
        #expect(detector.samples.allSatisfy { $0.size.width > $0.size.height })
    }

    @Test func lightTextOnDarkPaperIsInverted() throws {
        #expect(!page.hasLightMarks)
        #expect(page.inverted.hasLightMarks)
        #expect(try InkSeparation(page.inverted).glyphs.boxes == InkSeparation(page).glyphs.boxes)
    }

    @Test func brokenLettersAreMeasuredWhole() throws {
        let size = PixelSize(width: 400, height: 200)
        // Letters 20 pixels high, with two rows missing from the middle.
        let broken = Raster(size, in: size.box) { x, y in x % 20 < 10 && y % 50 < 20 && !(9...10).contains(y % 50) }
        let ink = try InkSeparation(broken)
        #expect(ink.unjoined.letterHeight == 9)
        #expect(ink.glyphs.letterHeight == 20)
    }

    @Test(arguments: [(20.0, 1000, 1.0), (11, 1000, 2), (4, 1000, 3), (11, 4000, 1), (88, 1000, 1), (55, 7500, 0.4)])
    func aPageIsScaledToLegibleLettersWithinLimits(letterHeight: Double, side: Int, scale: Double) {
        let size = PixelSize(width: side, height: side)
        #expect(Enhancer.readingScale(letterHeight: letterHeight, size: size) == scale)
    }
}
