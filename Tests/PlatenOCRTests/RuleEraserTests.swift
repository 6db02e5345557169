import PlatenInterop
import PlatenModel
import Testing

@testable import PlatenOCR

@Suite struct RuleEraserTests {
    @Test func rulesGoAndLettersAndBarsStay() throws {
        var expected = Raster(white: PixelSize(width: 400, height: 300))
        for box in word(8, x: 40, y: 40) + [Box(left: 40, top: 200, right: 300, bottom: 240)] {
            expected.erase(box, to: 0)
        }
        var ruled = expected
        ruled.erase(Box(left: 20, top: 100, right: 320, bottom: 102), to: 0)
        ruled.erase(Box(left: 350, top: 20, right: 352, bottom: 280), to: 0)
        let erased = try RuleEraser(Pix(ruled), letterHeight: 20).erased().raster()
        #expect(zip(erased.bytes, expected.bytes).count(where: !=) == 0)
    }
}
