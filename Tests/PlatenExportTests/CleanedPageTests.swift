import PlatenModel
import Testing

@testable import PlatenExport

@Suite struct CleanedPageTests {
    /// A word of 40 pixels has letters of 30. At medium quality those need 14 pixels in gray and 21 in black and white.
    @Test(
        arguments: [
            (40, false, 0.47), (40, true, 0.7), (400, false, 0.33), (16, false, 1), (16, true, 1.67), (8, true, 2),
        ] as [(Int, Bool, Double)])
    func aCompactPageIsScaledByItsLetters(wordHeight: Int, isBilevel: Bool, scale: Double) throws {
        var page = Page(number: 1, size: PixelSize(width: 999, height: 999), dpi: 300)
        let word = Word("a", box: Box(left: 0, top: 0, right: 9, bottom: wordHeight), confidence: 1)
        page.lines = [try #require(Line(words: [word]))]
        #expect(abs(CleanedPage.compactScale(of: page, quality: .medium, isBilevel: isBilevel) - scale) < 0.01)
    }
}
