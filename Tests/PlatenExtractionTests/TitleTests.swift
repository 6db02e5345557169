import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct TitleTests {
    @Test func aSubjectLineIsTheTitle() throws {
        #expect(try extract("Lantern Works\nSubject: Lamps for the hall", as: .text).title == "Lamps for the hall")
    }

    @Test func aReceiptIsNamedForItsMerchantAndDate() throws {
        #expect(
            try extract("Lantern Works\n25.03.2031\nTotal  4.00", as: .receipt).title == "Lantern Works, 2031-03-25")
    }

    @Test(arguments: [(25, true), (24, false)]) func aHeadingIsAQuarterLarger(height: Int, isTitle: Bool) throws {
        let word = Word("Minutes", box: Box(left: 0, top: 0, right: 90, bottom: height), confidence: 1)
        let page = [Row(Line(words: [word])!, page: 1)] + rows("first line\nsecond line")
        #expect(try TitleFinder.title(of: extract("", as: .text), rows: page) == (isTitle ? "Minutes" : nil))
    }

    @Test func anIdentityPaperHasNoTitle() throws {
        #expect(try extract("Subject: Tilda Specimen", as: .idCard).title == nil)
    }
}
