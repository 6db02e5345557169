import Testing

@testable import PlatenModel

@Suite struct GeometryTests {
    /// Where the stored image's top left and top right corners are shown, from the EXIF standard.
    @Test(arguments: [
        (1, [0, 0, 1, 0]), (2, [1, 0, 0, 0]), (3, [1, 1, 0, 1]), (4, [0, 1, 1, 1]),
        (5, [0, 0, 0, 1]), (6, [1, 0, 1, 1]), (7, [1, 1, 1, 0]), (8, [0, 1, 0, 0]),
    ])
    func orientationTagsMeanWhatEXIFSays(tag: Int, corners: [Int]) {
        let orientation = Orientation(tag: tag)
        let shown = [Point(x: 0, y: 0), Point(x: 1, y: 0)].map(orientation.transform.apply)
        #expect(shown.flatMap { [Int($0.x), Int($0.y)] } == corners)
        #expect(Orientation(of: orientation.transform.then(.scale(x: 30, y: 7))) == orientation)
    }

    @Test func noInkFallsOffAStraightenedPage() {
        var random = SeededGenerator(seed: 1)
        for _ in 0..<300 {
            let size = PixelSize(
                width: .random(in: 50...4000, using: &random), height: .random(in: 50...4000, using: &random))
            let ink = (0..<5).map { _ in
                Point(
                    x: .random(in: 0...Double(size.width), using: &random),
                    y: .random(in: 0...Double(size.height), using: &random))
            }
            let correction = Correction(
                turn: Orientation(quarterTurns: .random(in: 0...3, using: &random)),
                skew: Angle(degrees: .random(in: -45...45, using: &random)), of: size, keeping: ink)
            let page = Rectangle(correction.size.box).expanded(x: 1e-6, y: 1e-6)
            for point in ink.map(correction.transform(from: size).apply) {
                #expect((page.minX...page.maxX).contains(point.x))
                #expect((page.minY...page.maxY).contains(point.y))
            }
        }
    }

    @Test func aPageWithMarginsKeepsItsSize() {
        let size = PixelSize(width: 2000, height: 3000)
        let ink = Rectangle(200, 200, 1800, 2800).corners
        #expect(Correction(turn: .upright, skew: Angle(degrees: 3), of: size, keeping: ink).size == size)
    }

    @Test(
        arguments: [
            (300, 22, 300), (200, 30, 200), (nil, 22, 300), (1, 22, 300), (72, 22, 300), (96, 22, 300), (9600, 22, 300),
            (72, 45, 600), (96, nil, 150),
        ] as [(Double?, Double?, Double)])
    func aFalseResolutionGivesWayToTheText(claimed: Double?, letterHeight: Double?, dpi: Double) {
        let size = PixelSize(width: 1400, height: 2200)
        #expect(ResolutionEstimator.dpi(claimed: claimed, size: size, letterHeight: letterHeight) == dpi)
    }

    @Test func aPageShapedLikePaperGetsThatPapersSize() {
        #expect(
            ResolutionEstimator.dpi(claimed: nil, size: PixelSize(width: 1654, height: 2339), letterHeight: 19) == 200)
    }
}
