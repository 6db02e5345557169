import PlatenImaging
import PlatenModel
import Testing

@Suite struct CorrectionTests {
    private let spot = Box(x: 20, y: 14, width: 6, height: 6)
    private var image: Raster { Raster(width: 90, height: 70, black: [spot]) }

    private func centerOfInk(in image: Raster) throws -> Point {
        try #require(ConnectedComponents(image.ink).boxes.first).center
    }

    @Test(arguments: 0..<12) func warpingPutsASpotWhereItsTransformSays(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let spot = Box(
            x: .random(in: 0...84, using: &random), y: .random(in: 0...64, using: &random), width: 6, height: 6)
        let image = Raster(width: 90, height: 70, black: [spot])
        let angle = Angle(degrees: .random(in: 0...360, using: &random))
        let transform = Transform.turn(angle, about: image.size.center, to: Point(x: 60, y: 60)).then(.scale(1.6))
        let found = try centerOfInk(in: image.warped(to: PixelSize(width: 200, height: 200), by: transform))
        #expect(found.distance(to: transform.apply(to: spot.center)) < 1.1)
    }

    @Test(arguments: 0..<4, [0.0, 3, -20]) func bothPurposesPutASpotInOnePlace(turns: Int, degrees: Double) throws {
        let turn = Orientation(quarterTurns: turns)
        let correction = Correction(turn: turn, skew: Angle(degrees: degrees), size: turn.apply(to: image.size))
        let expected = correction.transform(from: image.size).apply(to: spot.center)
        for purpose in [Raster.Purpose.export, .reading(scale: 1)] {
            let corrected = try image.corrected(correction, for: purpose)
            #expect(corrected.size == correction.size)
            #expect(try centerOfInk(in: corrected).distance(to: expected) < 1.6)
        }
    }

    @Test(arguments: [0.5, 2]) func anImageIsScaledForReading(scale: Double) throws {
        let corrected = try image.corrected(Correction(size: image.size), for: .reading(scale: scale))
        #expect(corrected.size == image.size.scaled(by: scale))
        #expect(try centerOfInk(in: corrected) == Transform.scale(scale).apply(to: spot.center))
    }

    @Test func aQuarterTurnForExportLosesNothing() throws {
        let noise = Raster(noiseWithSeed: 1, share: 0.5)
        let turned = try noise.corrected(Correction(turn: Orientation(quarterTurns: 1), size: noise.size.transposed))
        #expect(try turned.corrected(Correction(turn: Orientation(quarterTurns: 3), size: noise.size)) == noise)
    }
}
