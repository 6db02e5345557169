import PlatenImaging
import PlatenModel
import Testing

@testable import PlatenEnhance

@Suite struct QualityTests {
    /// 100 by 140 millimetres, at five pixels to each.
    private let size = PixelSize(width: 500, height: 700)

    private func isBlank(_ marks: [Box] = [], level: UInt8 = 0, words: [Word] = []) -> Bool {
        var scan = Raster(white: size)
        for mark in marks { scan.erase(mark, to: level) }
        return BlankPageDetector(size: size, dpi: 127).isBlank(scan, words: words)
    }

    @Test(arguments: [
        ("speck", Box(x: 200, y: 300, width: 10, height: 10)),
        ("border", Box(x: 0, y: 0, width: 12, height: 700)),
        ("streak", Box(x: 250, y: 50, width: 2, height: 600)),
        ("punched hole", Box(x: 40, y: 300, width: 28, height: 28)),
    ])
    func whatTheScannerAddsLeavesAPageBlank(name: String, mark: Box) {
        #expect(isBlank([mark]))
    }

    @Test func aMarkInTheMiddleCountsUnlessItIsPale() {
        let mark = Box(x: 240, y: 300, width: 28, height: 28)
        #expect(!isBlank([mark]))
        #expect(isBlank([mark], level: 200))
    }

    @Test func aDarkPageIsNotBlank() {
        #expect(!isBlank([size.box], level: 60))
    }

    @Test(arguments: [("See", 0.85, false), ("See", 0.7, true), ("7", 0.85, true), ("7", 0.97, false), ("--", 1, true)])
    func aShortWordMustBeSurerToCount(text: String, confidence: Double, expected: Bool) {
        let word = Word(text, box: Box(x: 240, y: 300, width: 20, height: 12), confidence: confidence)
        #expect(isBlank(words: [word]) == expected)
    }

    private func warnings(letterHeight: Int, confidence: Double, wordsAtEdge: Int = 0) -> [String] {
        let letters = (0..<20).map { Box(x: 50 + 20 * $0, y: 50, width: 6, height: letterHeight) }
        var image = Raster(white: size)
        for letter in letters { image.erase(letter, to: 0) }
        let page = EnhancedPage(image: image, correction: Correction(size: size), glyphs: Glyphs(letters))
        let boxes = letters + (0..<wordsAtEdge).map { Box(x: 0, y: 100 + 30 * $0, width: 40, height: 20) }
        return ScanQuality.warnings(
            for: page, scan: size, words: boxes.map { Word("a", box: $0, confidence: confidence) })
    }

    @Test func smallLettersAreWarnedOfOnlyIfTheyReadBadly() {
        #expect(warnings(letterHeight: 7, confidence: 0.6).map { $0.hasPrefix("is too coarse") } == [true])
        #expect(warnings(letterHeight: 7, confidence: 0.98).isEmpty)
        #expect(warnings(letterHeight: 20, confidence: 0.6).isEmpty)
    }

    @Test func threeWordsAtTheEdgeAreCutOff() {
        #expect(warnings(letterHeight: 20, confidence: 1, wordsAtEdge: 2).isEmpty)
        #expect(warnings(letterHeight: 20, confidence: 1, wordsAtEdge: 3).map { $0.hasPrefix("has text") } == [true])
    }
}
