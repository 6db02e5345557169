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

@Suite struct WarpTests {
    /// The first two are scaled tile by tile, and the last is turned pixel by pixel.
    @Test(arguments: [(0.0, 1.3), (1.2, 2.5), (9, 1)]) func aRampStaysARamp(degrees: Double, scale: Double) {
        let size = PixelSize(width: 80, height: 80)
        let ramp = Raster(size: size, bytes: (0..<size.area).map { UInt8($0 % 80 * 2 + $0 / 80) })
        let transform = Transform.turn(Angle(degrees: degrees)).then(.scale(scale))
        let warped = ramp.warped(to: size, by: transform)
        for (y, x) in (0..<40 * 40).map({ (20 + $0 / 40, 20 + $0 % 40) }) {
            let source = transform.inverse.apply(to: Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
            #expect(abs(Double(warped.bytes[y * 80 + x]) - (2 * source.x + source.y - 1.5)) < 1.3)
        }
    }
}
