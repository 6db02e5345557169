import PlatenModel
import Testing

@Suite struct LineTests {
    private func line(_ text: String, x: Int, y: Int) -> Line {
        Line(words: [Word(text, box: Box(left: x, top: y, right: x + 80, bottom: y + 20), confidence: 1)])!
    }

    @Test func linesAtOneHeightJoinFromTheLeft() {
        let lines = [line("4.50", x: 300, y: 3), line("Cash", x: 0, y: 40), line("Total", x: 0, y: 0)]
        #expect(lines.joinedIntoRows.map(\.text) == ["Total 4.50", "Cash"])
    }

    @Test func anAddedLineFollowsTheOneAboveItInItsColumn() {
        let columns = [line("a", x: 0, y: 0), line("c", x: 0, y: 80), line("d", x: 200, y: 0)]
        #expect(columns.interleaved(with: [line("b", x: 0, y: 40)]).map(\.text) == ["a", "b", "c", "d"])
    }

    @Test func aLongWordWeighsMoreInTheMeanConfidence() {
        let words = [Word("sure", box: .empty, confidence: 1), Word("?", box: .empty, confidence: 0)]
        #expect(words.meanConfidence == 0.8)
    }

    @Test func aPageIsEncodedAsCodableWouldAndCanBeRenumbered() throws {
        var page = Page(number: 1, size: PixelSize(width: 400, height: 300), dpi: 200)
        page.setLines([line(#"a,"b""#, x: 0, y: 0)])
        #expect(try EncodedPage(page).decoded() == page)
        let moved = try EncodedPage(page).numbered(7, sourcePage: 12).decoded()
        page.number = 7
        page.sourcePage = 12
        #expect(moved == page)
    }
}
