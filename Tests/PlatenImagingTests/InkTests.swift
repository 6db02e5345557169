import PlatenModel
import Testing

@testable import PlatenImaging

@Suite struct InkTests {
    private func noise(seed: Int, share: Double) -> Raster {
        var random = SeededGenerator(seed: UInt64(seed))
        let size = PixelSize(width: 17 + seed % 23, height: 21)
        return Raster(
            size: size, bytes: (0..<size.area).map { _ in Double.random(in: 0..<1, using: &random) < share ? 0 : 255 })
    }

    private func pixels(_ ink: InkRuns) -> Set<[Int]> {
        Set(ink.runs.flatMap { run in (run.start..<run.end).map { [Int($0), Int(run.row)] } })
    }

    @Test(arguments: 0..<20) func runsBehaveAsSetsOfPixels(seed: Int) {
        let image = noise(seed: seed, share: 0.75)
        let (one, other) = (InkRuns(image, below: 128), InkRuns(noise(seed: seed + 23, share: 0.3), below: 128))
        let ink = Set(
            image.bytes.indices.filter { image.bytes[$0] == 0 }.map { [$0 % image.size.width, $0 / image.size.width] })
        #expect(pixels(one) == ink)
        #expect(pixels(one.merged(with: other)) == ink.union(pixels(other)))
        #expect(pixels(one.subtracting(other)) == ink.subtracting(pixels(other)))
        let height = 2 + seed % 6
        let tall = ink.filter { pixel in
            (0..<height).contains { top in (0..<height).allSatisfy { ink.contains([pixel[0], pixel[1] - top + $0]) } }
        }
        #expect(pixels(one.upright(atLeast: height)) == tall)
    }

    @Test(arguments: 0..<20) func patchesAreWhatFloodingFinds(seed: Int) {
        let (ink, gap) = (InkRuns(noise(seed: seed, share: seed % 2 == 0 ? 0.35 : 0.08), below: 128), seed % 2)
        var (left, areas) = (pixels(ink), [Int]())
        while let first = left.popFirst() {
            var (open, area) = ([first], 0)
            while let pixel = open.popLast() {
                area += 1
                open += (-1 - gap...1 + gap).flatMap { x in
                    (-1 - gap...1 + gap).compactMap { left.remove([pixel[0] + x, pixel[1] + $0]) }
                }
            }
            areas.append(area)
        }
        #expect(ConnectedComponents(ink, bridging: gap).all.map(\.area).sorted() == areas.sorted())
    }

    @Test(arguments: 0..<12) func warpingPutsASpotWhereItsTransformSays(seed: Int) throws {
        var (image, random) = (Raster(white: PixelSize(width: 90, height: 70)), SeededGenerator(seed: UInt64(seed)))
        let spot = Box(left: 0, top: 0, right: 6, bottom: 6).offset(
            x: .random(in: 0...84, using: &random), y: .random(in: 0...64, using: &random))
        image.erase(spot, to: 0)
        let size = PixelSize(width: 200, height: 200)
        let transform = Transform.turn(
            Angle(degrees: .random(in: 0...360, using: &random)), about: image.size.center, to: Point(x: 60, y: 60)
        ).then(.scale(1.6))
        let found = try #require(
            ConnectedComponents(InkRuns(image.warped(to: size, by: transform), below: 128)).boxes.first)
        #expect(found.center.distance(to: transform.apply(to: spot.center)) < 1.1)
    }

    @Test func marksWithinAWideOneDoNotUpsetTheSlope() {
        let wide = Box(left: 0, top: 0, right: 400, bottom: 10)
        let letters = (1...60).map { Box(left: 8 * $0, top: 0, right: 8 * $0 + 6, bottom: 10) }
        #expect(Glyphs([wide] + letters.prefix(6) + letters.map { $0.offset(x: 0, y: 50) }).slopeOfRuns == .zero)
    }
}
