import PlatenModel
import PlatenSamples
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
        let lists = column(["Apples", "Pears", "Plums"], x: 0) + column(["Birch", "Alder", "Hazel"], x: 300, y: 8)
        #expect(ReadingOrder.columns(lists).map(\.text) == ["Apples", "Pears", "Plums", "Birch", "Alder", "Hazel"])
    }

    @Test func eachColumnStartsAParagraph() {
        #expect(ReadingOrder.columns(twoColumns).map(\.paragraph) == [0, 0, 0, 0, 1, 1, 1, 1])
    }

    @Test func aGapStartsAParagraph() {
        let lines = column(left, x: 0) + column(right, x: 0, y: 160)
        #expect(ReadingOrder.columns(lines).map(\.paragraph) == [0, 0, 0, 0, 1, 1, 1, 1])
    }

    @Test func aGutterEndsAtAWideSpaceAcrossThePage() {
        let lines = twoColumns + column(left, x: 0, y: 400) + column(right, x: 300, y: 400)
        #expect(ReadingOrder.columns(lines).map(\.text) == left + right + left + right)
    }

    @Test func aLargeHeadingBesideTheTextStaysWhole() throws {
        var draft = PageDraft()
        draft.write("Orchard", x: 100, y: 340, size: 70)
        draft.write("Report", x: 100, y: 455, size: 70)
        var rows: [String] = []
        for number in 0..<4 {
            rows += draft.write(prose: number, x: 600, y: 300 + (rows.count + number) * PageDraft.leading, width: 400)
        }
        #expect(try draft.laidOut().lines.map(\.text) == ["Orchard", "Report"] + rows)
    }

    @Test(arguments: 2...5) func anyNumberOfColumnsIsReadInTurn(count: Int) throws {
        var draft = PageDraft(width: 1800)
        draft.write("A Title That Runs Across The Columns", x: 400, y: 200, size: 44)
        let width = 1600 / count
        let columns = (0..<count).map { draft.write(prose: $0, x: 100 + $0 * width, y: 300, width: width - 40) }
        let lines = try draft.laidOut().lines.map(\.text)
        #expect(lines == ["A Title That Runs Across The Columns"] + columns.joined())
    }

    @Test func linesThatWereReadAcrossANarrowGutterAreCut() throws {
        var draft = PageDraft()
        let texts = [Prose.report, Prose.report.reversed()].map {
            draft.write(wrapping: $0.joined(separator: " "), x: 514, y: 300, width: 380).prefix(28)
        }
        let rightLines = draft.lines.suffix(from: draft.lines.lastIndex { $0.baseline == 300 }!)
        draft.lines = zip(draft.lines, rightLines).prefix(28).map { left, right in
            let flush = left.applying(.shift(x: Double(502 - left.box.right), y: 0))
            return flush.replacingWords(with: flush.words + right.words)!
        }
        #expect(try draft.laidOut().lines.map(\.text) == Array(texts.joined()))
    }

    @Test func aRuleAcrossTheColumnsEndsAnArticle() throws {
        var draft = PageDraft()
        var parts: [[String]] = []
        for (article, y) in [(0, 300), (2, 470)] {
            parts += [0, 1].map { draft.write(prose: article + $0, x: 100 + 500 * $0, y: y, width: 460) }
        }
        draft.rule(across: 100...1060, y: 432)
        #expect(try draft.laidOut().lines.map(\.text) == Array(parts.joined()))
    }

    @Test func aRightToLeftPageStartsWithItsRightColumn() throws {
        var draft = PageDraft()
        let sentences = ["הספרים הגיעו אל הספרייה ביום שלישי", "אנחנו נסרוק את כל הדפים בשבוע הבא"]
        for row in 0..<6 {
            draft.write(rightToLeft: sentences[0], right: 1100, y: 300 + 26 * row)
            draft.write(rightToLeft: sentences[1], right: 700, y: 300 + 26 * row)
        }
        #expect(try draft.laidOut().lines.map(\.text) == sentences.flatMap { Array(repeating: $0, count: 6) })
    }

    @Test(arguments: [(Strategy.structured, 4), (.balanced, 8)])
    func aReceiptIsReadAcrossItsColumns(strategy: Strategy, lineCount: Int) throws {
        var draft = PageDraft(strategy: strategy)
        for row in 0..<4 {
            draft.write(left[row], x: 100, y: 300 + 26 * row)
            draft.write(right[row], x: 400, y: 300 + 26 * row)
        }
        #expect(try draft.laidOut().lines.count == lineCount)
    }

    @Test func aPageWithoutLinesHasNoOrder() {
        #expect(ReadingOrder.columns([]).isEmpty)
    }

    @Test func aSideBarFollowsTheParagraphThatFlowsAroundIt() throws {
        var draft = PageDraft()
        let beside = draft.write(wrapping: Prose.report[0].dropLast() + " and", x: 100, y: 300, width: 450)
        let sideBar = draft.write(prose: 3, x: 640, y: 280, width: 380)
        let under = draft.write(wrapping: Prose.report[1].lowercased(), x: 100, y: 300 + 26 * beside.count, width: 920)
        #expect(try draft.laidOut().lines.map(\.text) == beside + under + sideBar)
    }
}
