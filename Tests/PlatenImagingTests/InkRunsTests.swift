import PlatenInterop
import PlatenModel
import Testing

@testable import PlatenImaging

@Suite struct InkRunsTests {
    @Test(arguments: 0..<20) func runsBehaveAsSetsOfPixels(seed: Int) {
        let image = Raster(noiseWithSeed: seed, share: 0.75)
        let other = Raster(noiseWithSeed: seed + 23, share: 0.3).ink
        let width = image.size.width
        let black = Set(image.bytes.indices.filter { image.bytes[$0] == 0 }.map { [$0 % width, $0 / width] })
        #expect(image.ink.pixels == black)
        #expect(image.ink.merged(with: other).pixels == black.union(other.pixels))
        #expect(image.ink.subtracting(other).pixels == black.subtracting(other.pixels))
    }

    @Test(arguments: 0..<20) func uprightInkIsThatInTallColumns(seed: Int) {
        let ink = Raster(noiseWithSeed: seed, share: 0.75).ink
        let pixels = ink.pixels
        let height = 2 + seed % 6
        func isColumn(x: Int, top: Int) -> Bool { (top..<top + height).allSatisfy { pixels.contains([x, $0]) } }
        let tall = pixels.filter { pixel in (0..<height).contains { isColumn(x: pixel[0], top: pixel[1] - $0) } }
        #expect(ink.upright(atLeast: height).pixels == tall)
    }

    @Test func thickeningAddsAPixelOnEachSide() {
        let ink = Raster(width: 9, height: 9, black: [Box(x: 3, y: 3, width: 2, height: 1)]).ink
        #expect(ink.thickened(x: 1).runs.map(\.box) == [Box(x: 2, y: 3, width: 4, height: 1)])
        #expect(ink.thickened(y: 1).runs.map(\.box) == (2...4).map { Box(x: 3, y: $0, width: 2, height: 1) })
    }

    @Test(arguments: [3, 16, 22]) func inkSurvivesTheWayThroughLeptonica(seed: Int) throws {
        let image = Raster(noiseWithSeed: seed, share: 0.7)
        #expect(try Pix(image.ink, size: image.size).raster() == image)
    }

    @Test func adaptiveThresholdsFindFaintPrintAndLeaveAGrayPanel() {
        var image = Raster(white: PixelSize(width: 256, height: 64))
        let faint = Box(x: 20, y: 20, width: 4, height: 20)
        let onPanel = Box(x: 200, y: 20, width: 4, height: 20)
        image.erase(faint, to: 190)
        image.erase(Box(x: 128, y: 0, width: 128, height: 64), to: 205)
        image.erase(onPanel, to: 40)
        let ink = InkRuns(adaptingTo: image)
        #expect(ConnectedComponents(ink).boxes == [faint, onPanel])
    }
}
