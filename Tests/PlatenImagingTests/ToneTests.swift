import PlatenModel
import Testing

@Suite struct ToneTests {
    @Test(arguments: 1...8) func thePassesOverAnImageGiveWhatPlainArithmeticDoes(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let (width, height, tile) = (
            Int.random(in: 1...70, using: &random), Int.random(in: 1...30, using: &random), Int(seed)
        )
        let image = Raster(
            size: PixelSize(width: width, height: height),
            bytes: (0..<width * height).map { _ in .random(in: 16...255, using: &random) })
        let (darkest, lightest) = image.extremes(tile: tile)
        let tiles = Dictionary(grouping: image.bytes.indices) {
            $0 / width / tile * darkest.size.width + $0 % width / tile
        }
        let (even, stretched) = (image.whitening(lightest, tile: tile), image.stretched(black: 40, white: 200))

        #expect(tiles.count == darkest.size.area)
        for (place, pixels) in tiles {
            let levels = pixels.map { Int(image.bytes[$0]) }
            #expect(darkest.bytes[place] == levels.min()! && lightest.bytes[place] == levels.max()!)
            for (pixel, level) in zip(pixels, levels) {
                #expect((0...1).contains(Int(even.bytes[pixel]) - level * 255 / levels.max()!))
                #expect((0...1).contains(Int(stretched.bytes[pixel]) - ((level - 40) * 255 / 160).clamped(to: 0...255)))
            }
        }
    }
}
