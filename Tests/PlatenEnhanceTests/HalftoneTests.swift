import PlatenModel
import PlatenSamples
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct HalftoneTests {
    enum Pattern: CaseIterable {
        case fineScreen, coarseScreen, noise, net

        func isInk(x: Int, y: Int, random: inout SeededGenerator) -> Bool {
            switch self {
            case .fineScreen: x % 3 == 0 && y % 3 == 0
            case .coarseScreen: x % 14 < 4 && y % 14 < 4
            case .noise: random.next() % 100 < 14
            case .net: x % 9 == 0 || y % 9 == 0
            }
        }
    }

    @Test(arguments: Pattern.allCases) func textOnAPatternIsRead(pattern: Pattern) throws {
        let sheet = Sheet(width: 595, height: 842, dpi: 300)
        sheet.write(paragraphs: [Prose.report[0]], x: 36, y: 56, width: 310, font: Sheet.Face.sans.font(14))
        var page = sheet.raster.blackAndWhite
        var random = SeededGenerator(seed: 1)
        for y in 0..<page.size.height / 4 {
            for x in 0..<page.size.width where pattern.isInk(x: x, y: y, random: &random) {
                page.bytes[y * page.size.width + x] = 0
            }
        }
        let text = try Desk().read(page).pages[0].text
        #expect(wordScore(text, truth: sheet.text) > 0.9, "\(text)")
    }
}
