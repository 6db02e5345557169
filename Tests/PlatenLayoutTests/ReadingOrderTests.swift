import PlatenModel
import Testing

@testable import PlatenLayout

@Suite struct ReadingOrderTests {
    private let left = (1...4).map { "the west field has row \($0)" }
    private let right = (1...4).map { "the east field has row \($0)" }
    private var twoColumns: [Line] { column(left, x: 0, y: 40) + column(right, x: 300, y: 40) }

    @Test(arguments: 0..<5) func columnsOfProseAreReadInTurnBetweenWhatSpansThem(seed: UInt64) {
        let heading = Line("a heading that runs across both of the two columns", x: 0, y: 0)
        let footer = Line("and a footer that runs across both of them as well", x: 0, y: 170)
        var random = SeededGenerator(seed: seed)
        let lines = ([heading, footer] + twoColumns).shuffled(using: &random)
        #expect(ReadingOrder.columns(lines).map(\.text) == [heading.text] + left + right + [footer.text])
    }

    @Test func aTableIsReadByRows() {
        let table = column(["Apples", "Pears", "Plums"], x: 0) + column(["3.10", "2.45", "1.80"], x: 300)
        #expect(ReadingOrder.columns(table).map(\.text) == ["Apples 3.10", "Pears 2.45", "Plums 1.80"])
    }

    @Test func listsWhoseRowsAreNotLevelAreColumns() {
        let lists = column(["Apples", "Pears", "Plums"], x: 0) + column(["Oak", "Elm", "Ash"], x: 300, y: 8)
        #expect(ReadingOrder.columns(lists).map(\.text) == ["Apples", "Pears", "Plums", "Oak", "Elm", "Ash"])
    }

    @Test(arguments: [(Strategy.structured, 4), (.formOptimized, 4), (.balanced, 8), (.accurate, 8)])
    func onlyFormsAndReceiptsAreReadAcrossColumns(strategy: Strategy, lineCount: Int) {
        #expect(ReadingOrder.arrange(twoColumns, for: strategy).count == lineCount)
    }

    @Test func eachColumnStartsAParagraph() {
        #expect(ReadingOrder.columns(twoColumns).map(\.paragraph) == [0, 0, 0, 0, 1, 1, 1, 1])
    }

    @Test func aGapStartsAParagraph() {
        let lines = column(left, x: 0) + column(right, x: 0, y: 140)
        #expect(ReadingOrder.rows(lines).map(\.paragraph) == [0, 0, 0, 0, 1, 1, 1, 1])
    }

    @Test func anIndentedLineStartsAParagraphOnlyBelowAShortOne() {
        let indented = Line("then a new one begins", x: 30, y: 30)
        #expect(ReadingOrder.rows([Line("it ends", x: 0, y: 0), indented]).map(\.paragraph) == [0, 1])
        #expect(ReadingOrder.rows([Line(left[0], x: 0, y: 0), indented]).map(\.paragraph) == [0, 0])
    }

    @Test func aGutterIsAsNarrowAsItsLongestLineLeavesIt() {
        let lines = column(["ab", "abcdef", "abcd"], x: 0) + column(["x", "y", "z"], x: 100)
        #expect(Gutter.candidates(in: ColumnSplitter.bands(of: lines)) == [Gutter(bands: 0..<3, columns: 60..<100)])
    }

    @Test func aGutterEndsAtAWideSpaceAcrossThePage() {
        let lines = twoColumns + column(left, x: 0, y: 400) + column(right, x: 300, y: 400)
        #expect(Gutter.candidates(in: ColumnSplitter.bands(of: lines)).map(\.bands) == [0..<4, 4..<8])
    }

    @Test func aPageWithoutLinesHasNoOrder() {
        #expect(ReadingOrder.columns([]).isEmpty)
    }
}
