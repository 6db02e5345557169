import PlatenImaging
import PlatenModel
import Testing

@Suite struct DotScreenTests {
    private let size = PixelSize(width: 900, height: 1200)

    @Test(arguments: [7.0, 12], [0.0, 15, 45]) func theDotsOfACoarseScreenAreFound(pitch: Double, degrees: Double) {
        let back = Transform.turn(Angle(degrees: degrees), about: size.center, to: size.center).then(.scale(1 / pitch))
        let screen = Raster(size, in: Box(left: 0, top: 600, right: 900, bottom: 1200)) { x, y in
            let place = back.apply(to: Point(x: Double(x), y: Double(y)))
            return place.distance(to: Point(x: place.x.rounded(), y: place.y.rounded())) < 0.3
        }
        let dots = ConnectedComponents(screen.ink).all
        let found = DotScreen.dots(among: dots, on: size).count { $0 }
        #expect(Double(found) > 0.95 * Double(dots.count))
    }
}
