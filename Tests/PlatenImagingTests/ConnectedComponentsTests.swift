import PlatenModel
import Testing

@testable import PlatenImaging

@Suite struct ConnectedComponentsTests {
    private let size = PixelSize(width: 32, height: 32)

    @Test(arguments: 0..<20) func componentsAreWhatFloodingFinds(seed: Int) {
        let gap = seed % 2
        let ink = Raster(noiseWithSeed: seed, share: gap == 0 ? 0.35 : 0.08).ink
        let reach = -1 - gap...1 + gap
        var unvisited = ink.pixels
        var areas: [Int] = []
        while let first = unvisited.popFirst() {
            var open = [first]
            var area = 0
            while let pixel = open.popLast() {
                area += 1
                for x in reach { open += reach.compactMap { unvisited.remove([pixel[0] + x, pixel[1] + $0]) } }
            }
            areas.append(area)
        }
        #expect(ConnectedComponents(ink, bridging: gap).all.map(\.area).sorted() == areas.sorted())
    }

    @Test func eachHoleIsCountedOnce() {
        // Four lines each way enclose nine holes.
        let grid = Raster(size, in: size.box) { x, y in x % 10 < 2 || y % 10 < 2 }
        #expect(ConnectedComponents(grid.ink).holes.count == 9)
    }

    @Test func aCombHasNoHoles() {
        let comb = Raster(size, in: size.box) { x, y in x % 10 < 2 || y > 29 }
        #expect(ConnectedComponents(comb.ink).holes.isEmpty)
    }

    @Test func lettersThatTouchAreCutIntoSlicesThatFollowTheirInk() {
        let tall = Box(x: 0, y: 0, width: 8, height: 12)
        let low = Box(x: 8, y: 4, width: 16, height: 8)
        let slices = ConnectedComponents(Raster(width: 32, height: 32, black: [tall, low]).ink).letterBoxes { _ in true
        }
        #expect(slices == [tall, Box(x: 8, y: 4, width: 8, height: 8), Box(x: 16, y: 4, width: 8, height: 8)])
    }
}
