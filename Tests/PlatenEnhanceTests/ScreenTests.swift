import PlatenImaging
import PlatenModel
import Testing

@testable import PlatenEnhance

@Suite struct ScreenTests {
    private let size = PixelSize(width: 900, height: 1200)
    private let lowerHalf = Box(left: 0, top: 600, right: 900, bottom: 1200)

    private func components(in box: Box, where isInk: (Int, Int) -> Bool) -> ConnectedComponents {
        ConnectedComponents(InkRuns(Raster(size, in: box, where: isInk), below: 128))
    }

    @Test(arguments: [true, false]) func aFineScreenIsFoundInLightAndInDarkShades(isLight: Bool) throws {
        let screen = components(in: lowerHalf) { ($0 % 3 == 1 && $1 % 3 == 1) == isLight }
        let areas = Halftone.areas(in: screen, on: size)
        try #require(areas.count == 1)
        // One cell of 24 pixels is added above it.
        #expect(Box(around: areas[0].parts) == Box(left: 0, top: 576, right: 900, bottom: 1200))
        #expect(areas[0].radius == 1)
    }

    @Test func aNetOfHairlinesIsFound() {
        let net = components(in: size.box) { $0 % 10 == 0 || $1 % 10 == 0 }
        #expect(Halftone.areas(in: net, on: size).map { Box(around: $0.parts) } == [size.box])
    }

    @Test func aTableOfSmallCellsIsNoNet() {
        let table = components(in: size.box) { $0 % 40 == 0 || $1 % 12 == 0 }
        #expect(Halftone.areas(in: table, on: size).isEmpty)
    }

    @Test func ditherIsFoundWhereItIsFinerThanTheLetters() {
        let dither = components(in: lowerHalf) { ($0 + $1) % 3 == 0 }.ink
        // Three quarters of a cell of 40 pixels are added above it.
        #expect(
            Dither.areas(in: dither, size: size, letterHeight: 20) == [lowerHalf.union(lowerHalf.offset(x: 0, y: -30))])
        #expect(Dither.areas(in: dither, size: size, letterHeight: 8).isEmpty)
    }

    @Test(arguments: [(3, 1), (12, 4)]) func aScreenIsRemovedAndALetterBesideItStays(pitch: Int, dot: Int) throws {
        var image = Raster(size, in: lowerHalf) { $0 % pitch < dot && $1 % pitch < dot }
        let letter = Box(x: 100, y: 100, width: 12, height: 20)
        image.erase(letter, to: 0)
        var descreener = Descreener(image, threshold: 128)
        let before = descreener.components.all.count
        try descreener.removeScreens()
        #expect(descreener.components.boxes.first == letter)
        #expect(descreener.components.all.count < before / 20)
    }

    @Test func theDotsOfAPinPrinterAreNoScreen() {
        var random = SeededGenerator(seed: 1)
        let isStruck = (0..<size.area / 9).map { _ in Double.random(in: 0..<1, using: &random) < 0.45 }
        // Letters of five by seven pins, in cells of six by twelve.
        let print = components(in: size.box) { x, y in
            x % 3 < 2 && y % 3 < 2 && x / 3 % 6 < 5 && y / 3 % 12 < 7 && isStruck[y / 3 * size.width / 3 + x / 3]
        }
        #expect(print.all.count > 20000)
        #expect(!DotScreen.dots(among: print.all, on: size).contains(true))
        #expect(Halftone.areas(in: print, on: size).isEmpty)
    }
}
