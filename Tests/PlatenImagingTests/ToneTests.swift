import PlatenModel
import Testing

@testable import PlatenImaging

@Suite struct ToneTests {
    /// Lines of thin letters, on paper whose level depends on the column.
    private func page(ink: UInt8, paper: (_ x: Int) -> UInt8) -> Raster {
        var page = Raster(size: PixelSize(width: 400, height: 300), bytes: (0..<400 * 300).map { paper($0 % 400) })
        for letter in letterBoxes(lines: 4, lettersInLine: 20) { page.erase(letter.expanded(x: -4, y: 0), to: ink) }
        return page
    }

    @Test(arguments: 1...8) func thePassesOverAnImageGiveWhatPlainArithmeticDoes(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let size = PixelSize(width: .random(in: 1...70, using: &random), height: .random(in: 1...30, using: &random))
        let tile = Int(seed)
        let image = Raster(size: size, bytes: (0..<size.area).map { _ in .random(in: 16...255, using: &random) })
        let (darkest, lightest) = image.extremes(tile: tile)
        let tiles = Dictionary(grouping: image.bytes.indices) { index -> Int in
            let (row, column) = index.quotientAndRemainder(dividingBy: size.width)
            return row / tile * darkest.size.width + column / tile
        }
        let even = image.whitening(lightest, tile: tile)
        let stretched = image.stretched(black: 40, white: 200)

        #expect(tiles.count == darkest.size.area)
        for (place, pixels) in tiles {
            let levels = pixels.map { Int(image.bytes[$0]) }
            #expect(darkest.bytes[place] == levels.min()!)
            #expect(lightest.bytes[place] == levels.max()!)
            for (pixel, level) in zip(pixels, levels) {
                let whitened = level * 255 / levels.max()!
                let spread = ((level - 40) * 255 / 160).clamped(to: 0...255)
                #expect((0...1).contains(Int(even.bytes[pixel]) - whitened))
                #expect((0...1).contains(Int(stretched.bytes[pixel]) - spread))
            }
        }
    }

    @Test func aHistogramGivesTheQuantilesOfItsSample() {
        let all = Histogram(Array(0..<200), every: 1)
        #expect([all.quantile(0), all.quantile(0.1), all.median, all.quantile(1)] == [0, 20, 100, 255])
        #expect(Histogram([7, 99, 7, 99, 7, 99], every: 2).quantile(0.9) == 7)
    }

    @Test func inkAndPaperAreMeasuredInSpiteOfABlackBorder() {
        let levels = InkAndPaperLevels(page(ink: 120) { $0 >= 360 ? 0 : 230 })
        #expect(levels.ink == 120)
        #expect(levels.paper == 230)
        #expect(levels.threshold == 186)
    }

    @Test func grainIsNoInk() {
        var random = SeededGenerator(seed: 1)
        let size = PixelSize(width: 200, height: 200)
        let grain = Raster(size: size, bytes: (0..<size.area).map { _ in .random(in: 230...250, using: &random) })
        #expect(InkAndPaperLevels(grain).ink == nil)
    }

    @Test func aShadowIsEvenedOutAndTheInkStays() throws {
        let even = try page(ink: 20) { UInt8(240 - $0 / 3) }.withEvenBackground()
        #expect(even[30, 280] >= 250)
        #expect(even[370, 280] >= 250)
        #expect(even[330, 30] < 50)
    }

    @Test func whitePaperIsLeftAsItIs() throws {
        let clean = page(ink: 20) { _ in 250 }
        #expect(try clean.withEvenBackground().bytes.elementsEqual(clean.bytes))
    }
}
