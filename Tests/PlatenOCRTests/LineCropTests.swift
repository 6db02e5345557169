import PlatenModel
import Testing

@testable import PlatenOCR

@Suite struct LineCropTests {
    /// One row of `count` new pixels, from an image whose levels depend on the column alone.
    private func resample(_ levels: [UInt8], pitch: Double, from x: Double, count: Int) -> [UInt8] {
        let image = Raster(size: PixelSize(width: levels.count, height: 2), bytes: levels + levels)
        var resampler = Resampler(pitch: (across: pitch, down: 1), height: 1)
        var values = [UInt8](repeating: 0, count: count)
        resampler.fill(0..<count, of: &values, from: image, at: Point(x: x, y: 0))
        return values
    }

    @Test func shrinkingTakesMeans() {
        #expect(resample([0, 100, 200, 200, 40, 80], pitch: 2, from: 0, count: 3) == [50, 200, 60])
    }

    @Test func enlargingInterpolates() {
        #expect(resample([0, 200], pitch: 0.5, from: 0, count: 4) == [0, 50, 150, 200])
    }

    @Test func pastTheImageItsLastPixelsRepeat() {
        #expect(resample([10, 20], pitch: 1, from: -2, count: 6) == [10, 10, 10, 20, 20, 20])
    }

    @Test func aCropHasInkAtMinusOneAndPaperAtOneWhateverTheirLevels() throws {
        let letters = word(5, x: 40, y: 40)
        var page = Raster(white: PixelSize(width: 200, height: 100))
        page.erase(page.size.box, to: 200)
        for letter in letters { page.erase(letter, to: 120) }
        let model = try RecognitionModel.own(.latin)
        let crop = try LineCrop(#require(TextLineRegion(letters)), columns: 40..<116, for: model)
        let image = crop.image(from: page)
        let inFirstLetter = try #require((0..<crop.width).first { crop.x(atColumn: Double($0)) >= 45 })
        #expect(image.height == model.network.height)
        #expect(image.values[0] == 127)
        #expect(image.values[inFirstLetter * image.height + image.height / 2] == 1)
    }

    @Test func stretchingGivesALineMoreColumns() throws {
        let region = try #require(TextLineRegion(word(20, x: 0, y: 0)))
        let model = try RecognitionModel.own(.latin)
        let usual = LineCrop(region, columns: 0..<316, for: model)
        let stretched = LineCrop(region, columns: 0..<316, for: model, scaling: LineCrop.Scaling(stretch: 2))
        #expect(abs(stretched.width - 2 * usual.width) <= model.network.columnsInStep)
    }
}
