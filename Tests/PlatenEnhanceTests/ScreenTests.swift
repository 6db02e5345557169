import PlatenImaging
import PlatenModel
import Testing

@testable import PlatenEnhance

@Suite struct ScreenTests {
    private let size = PixelSize(width: 900, height: 1200)
    private let lowerHalf = Box(left: 0, top: 600, right: 900, bottom: 1200)

    private func patches(in box: Box, where isInk: (Int, Int) -> Bool) -> ConnectedComponents {
        var image = Raster(white: size)
        for y in box.top..<box.bottom {
            for x in box.left..<box.right where isInk(x, y) { image.bytes[y * size.width + x] = 0 }
        }
        return ConnectedComponents(InkRuns(image, below: 128))
    }

    @Test func eachHoleIsCountedOnce() {
        // Four lines each way enclose nine holes.
        let grid = patches(in: Box(left: 0, top: 0, right: 32, bottom: 32)) { $0 % 10 < 2 || $1 % 10 < 2 }
        #expect(grid.holes.count == 9)
    }

    @Test func aCombHasNoHoles() {
        let comb = patches(in: Box(left: 0, top: 0, right: 32, bottom: 32)) { $0 % 10 < 2 || $1 > 29 }
        #expect(comb.holes.isEmpty)
    }

    @Test(arguments: [true, false]) func aFineScreenIsFoundInLightAndInDarkShades(isLight: Bool) throws {
        let screen = patches(in: lowerHalf) { ($0 % 3 == 1 && $1 % 3 == 1) == isLight }
        let areas = Halftone.areas(in: screen, on: size)
        try #require(areas.count == 1)
        // One cell of 24 pixels is added above it.
        #expect(Box(around: areas[0].parts) == Box(left: 0, top: 576, right: 900, bottom: 1200))
        #expect(areas[0].radius == 1)
    }

    @Test func aNetOfHairlinesIsFound() {
        let net = patches(in: size.box) { $0 % 10 == 0 || $1 % 10 == 0 }
        #expect(Halftone.areas(in: net, on: size).map { Box(around: $0.parts) } == [size.box])
    }

    @Test func aTableOfSmallCellsIsNoNet() {
        let table = patches(in: size.box) { $0 % 40 == 0 || $1 % 12 == 0 }
        #expect(Halftone.areas(in: table, on: size).isEmpty)
    }

    @Test(arguments: [7.0, 12], [0.0, 15, 45]) func theDotsOfACoarseScreenAreFound(pitch: Double, degrees: Double) {
        let back = Transform.turn(Angle(degrees: degrees), about: size.center, to: size.center).then(.scale(1 / pitch))
        let screen = patches(in: lowerHalf) { x, y in
            let place = back.apply(to: Point(x: Double(x), y: Double(y)))
            return place.distance(to: Point(x: place.x.rounded(), y: place.y.rounded())) < 0.3
        }
        let found = DotScreen.dots(among: screen.all, on: size).count { $0 }
        #expect(Double(found) > 0.95 * Double(screen.all.count))
    }

    @Test func theDotsOfAPinPrinterAreNoScreen() {
        var random = SeededGenerator(seed: 1)
        let isStruck = (0..<size.area / 9).map { _ in Double.random(in: 0..<1, using: &random) < 0.45 }
        // Letters of five by seven pins, in cells of six by twelve.
        let print = patches(in: size.box) { x, y in
            x % 3 < 2 && y % 3 < 2 && x / 3 % 6 < 5 && y / 3 % 12 < 7 && isStruck[y / 3 * size.width / 3 + x / 3]
        }
        #expect(print.all.count > 20000)
        #expect(!DotScreen.dots(among: print.all, on: size).contains(true))
        #expect(Halftone.areas(in: print, on: size).isEmpty)
    }
}
