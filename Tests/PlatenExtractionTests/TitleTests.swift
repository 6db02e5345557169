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

    @Test func aTallLineOfAParagraphIsNoHeading() throws {
        let word = Word("Paying", box: Box(left: 0, top: 0, right: 90, bottom: 25), confidence: 1)
        var page = typed("\nfirst line\nsecond line\nthird line")
        page.lines.insert(Line(words: [word])!, at: 0)
        page.laidOutBlocks = [Block(.paragraph, box: Box(around: page.lines.map(\.box))!, lines: [0, 1, 2, 3])]
        #expect(try TitleFinder.title(of: extract("", as: .text), on: Sheet(page)) == nil)
    }

    @Test(arguments: [(25, true), (24, false)]) func aHeadingIsAQuarterLarger(height: Int, isTitle: Bool) throws {
        let word = Word("Minutes", box: Box(left: 0, top: 0, right: 90, bottom: height), confidence: 1)
        var page = typed("\nfirst line\nsecond line")
        page.lines.insert(Line(words: [word])!, at: 0)
        #expect(try TitleFinder.title(of: extract("", as: .text), on: Sheet(page)) == (isTitle ? "Minutes" : nil))
    }

    @Test(arguments: [
        ("17 May 2031\n\nLamps for the hall\n\nDear Ms Quill,", "Lamps for the hall"),
        ("17 May 2031\n\nDear Ms Quill,\n\nLamps for the hall", "Lamps for the hall"),
        ("Objet : Lamps for the hall\n\nDear Ms Quill,", "Lamps for the hall"),
        ("Saltby, 17 May 2031\n\nDear Ms Quill,", "Lantern Works Ltd"),
    ])
    func aLettersSubjectStandsAtItsSalutation(head: String, title: String) throws {
        let text =
            "Lantern Works Ltd\n4 Quay Lane\n\n\(head)\n\nThe lamps that you have asked for\nhave come.\n\nYours faithfully"
        #expect(try extract(text, as: .text).title == title)
    }

    @Test func anIdentityPaperHasNoTitle() throws {
        #expect(try extract("Subject: Tilda Specimen", as: .idCard).title == nil)
    }
}
