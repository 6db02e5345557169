import PlatenModel
import Testing

@testable import PlatenEnhance

@Suite struct SlantedBarsTests {
    private func bars(turnedBy degrees: Double) -> Raster {
        let size = PixelSize(width: 384, height: 384)
        let back = Transform.turn(Angle(degrees: -degrees), about: size.center, to: size.center)
        return Raster(size, in: size.box.expanded(x: -96, y: -96)) { x, y in
            Int(back.apply(to: Point(x: Double(x), y: Double(y))).x) % 12 < 6
        }
    }

    @Test(arguments: [20.0, -35, 70]) func theTurnThatSetsBarsUprightIsFound(degrees: Double) throws {
        let found = SlantedBars.find(in: bars(turnedBy: degrees))
        try #require(found.count == 1)
        #expect(abs(found[0].turn.degrees + degrees) < 2.5)
    }

    @Test(arguments: [0.0, 90]) func uprightAndLevelBarsAreLeftToTheReader(degrees: Double) {
        #expect(SlantedBars.find(in: bars(turnedBy: degrees)).isEmpty)
    }
}
