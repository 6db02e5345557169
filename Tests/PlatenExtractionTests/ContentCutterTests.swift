import PlatenModel
import Testing

@testable import Platen
@testable import PlatenExtraction

@Suite struct ContentCutterTests {
    /// A classified page with these lines at its top, and perhaps one at its foot. Without any it is blank.
    private static func sheet(_ text: String, foot: String = "") -> Page {
        let gap = String(repeating: "\n", count: 62 - text.count { $0 == "\n" })
        var page = PageFlow.classify(typed(text + gap + foot), by: Pipeline())
        page.blank = page.lines.isEmpty
        return page
    }

    private static let blank = sheet("")
    private static let letterhead = "Alder Mill Supplies Ltd\n4 Weir Lane\nSaltby SB1 4QT\n\n"
    private static let prose = """
        The orchard was planted in the spring after the flood, and most of the trees have taken well.
        Those along the northern ditch were slower, since the ground there stays wet until the summer.
        """
    private static let terms = sheet(
        """
        Our liability for any loss is limited to the price of the goods that were delivered.
        No warranty is given for goods that have been stored in the open or in the damp.
        This contract is governed by the law of the place where the seller has its office.
        """)

    private static func invoice(_ number: String, total: String?, foot: String = "", item: String = "Flour") -> Page {
        let gap = String(repeating: " ", count: 70)
        let sums = total.map { "Subtotal\(gap)\($0)\nVAT\(gap)0.00\nTotal\(gap)\($0)" } ?? ""
        return sheet(
            letterhead + "Invoice no \(number)\nDate 14.03.2031\n\n\(item)\(gap)\(item.count)0.50\n" + sums, foot: foot)
    }

    private static func letter(salutation: String = "Dear Ms Holt,", closing: String = "Yours sincerely,") -> Page {
        sheet(letterhead + "14 March 2031\n\n\(salutation)\n\(prose)\n\(closing)")
    }

    private func cuts(_ pages: [Page]) -> Cuts {
        ContentCutter(roles: pages.map { $0.blank ? .blank : .content }, isCollated: false).cuts { pages[$0] }
    }

    @Test func twoInvoicesOfOneSenderAreTwo() {
        let found = cuts([Self.invoice("4471", total: "50.50"), Self.invoice("4472", total: "50.50")])
        #expect(found.starts == [1])
        #expect(found.doubtful == [])
    }

    @Test func aHeadThatIsRepeatedOnEveryPageStartsNothing() {
        let pages = [Self.invoice("4471", total: nil), Self.invoice("4471", total: "120.00", item: "Oatmeal")]
        #expect(cuts(pages).starts == [])
    }

    @Test func aStatementGoesOnUntilItsDateChanges() {
        let pages = zip(["31 March", "31 March", "30 April"], [100, 200, 300]).map { day, start in
            let entries = (start..<start + 5).map { "Card payment" + String(repeating: " ", count: 60) + "\($0).50" }
            return Self.sheet(Self.letterhead + "Statement\n\(day) 2031\n" + entries.joined(separator: "\n"))
        }
        #expect(cuts(pages).starts == [2])
    }

    @Test func aSecondCopyIsADocumentOfItsOwn() {
        let copy = Self.invoice("4471", total: "1050.50", foot: "Tel 01632 960114   Reg 88120417   VAT 40117723")
        #expect(cuts([copy, copy]).starts == [1])
    }

    @Test func smallPrintStaysWithItsInvoice() {
        let headed = Self.sheet("Terms and Conditions\n" + Self.prose, foot: "Page 1 of 2")
        let invoice = Self.invoice("4471", total: "50.50", foot: "Page 1 of 1")
        #expect(cuts([invoice, headed, Self.sheet(Self.prose, foot: "Page 2 of 2"), Self.letter()]).starts == [3])
        #expect(cuts([Self.invoice("4471", total: "50.50"), Self.terms]).starts == [])
    }

    @Test(arguments: [
        ("Dear Sir or Madam", "Kind regards"), ("Sehr geehrte Frau Holt,", "Mit freundlichen Grüßen"),
        ("Madame, Monsieur,", "Cordialement,"), ("Estimada señora:", "Atentamente,"),
        ("Gentile cliente,", "Cordiali saluti"), ("Geachte heer Holt,", "Hoogachtend,"),
        ("Exmo. Senhor,", "Atenciosamente,"), ("Szanowni Państwo,", "Z poważaniem"),
        ("Hej Anna!", "Med vänliga hälsningar"), ("Kære Anna", "Med venlig hilsen"),
        ("Kjære kunde", "Med vennlig hilsen"), ("Hyvä asiakas,", "Ystävällisin terveisin"),
        ("Vážený pane,", "S pozdravem"),
    ])
    func aLetterRunsFromItsSalutationToItsClosing(salutation: String, closing: String) {
        let first = Self.letter(salutation: salutation, closing: "")
        let second = Self.sheet(Self.letterhead + "14 March 2031\n\nPlease write soon.\n\(closing)")
        let found = cuts([first, second, Self.letter(salutation: salutation, closing: closing)])
        #expect(found.starts == [2])
        #expect(found.doubtful == [])
    }

    @Test(arguments: [
        ["7", "8", "31"], ["- 7 -", "- 8 -", "- 31 -"], ["xxii", "XX111", "xiv"], ["A-7", "A-8", "B-9"],
        ["Seite 1 von 2", "Seite 2 von 2", "Seite 1 von 1"], ["1 (2)", "2 (2)", "1 (2)"], ["1/2", "2/2", "1/1"],
    ])
    func pageNumbersHoldADocumentTogether(numbers: [String]) {
        let texts = [Self.prose, "Pears and plums came later.", "Bees were kept beside the wall."]
        let found = cuts(zip(texts, numbers).map { Self.sheet($0, foot: $1) })
        #expect(found.starts == [2])
        #expect(found.doubtful == [])
    }

    @Test(arguments: [
        "Berliner Str. 1", "as is shown on page 1 of the plan", "Continued on page 2", "page 47 of the plan.", "12.50",
    ])
    func otherNumbersAreNotThePages(text: String) {
        #expect(PageCues(Self.sheet(Self.prose, foot: text))?.number == nil)
    }

    @Test func blankBacksChangeNothing() {
        let fronts = [Self.sheet(Self.prose, foot: "7"), Self.sheet(Self.prose, foot: "8"), Self.letter()]
        let found = cuts(fronts.flatMap { [$0, Self.blank] })
        #expect(found.starts == [4])
        #expect(found.doubtful == [])
    }

    @Test func noDocumentStartsOnTheBackOfASheet() {
        let advert = Self.sheet("Visit our showroom\nOpen all week\n\n1 May 2031\nSaltby SB2 9ZZ")
        #expect(cuts([Self.letter(), advert]).starts == [1])
        let sheets = [Self.letter(), Self.blank, Self.letter(), Self.blank, Self.letter(), Self.blank]
        #expect(cuts([Self.letter(), advert] + sheets).starts == [2, 4, 6])
    }

    @Test func aPageWithoutTextStaysAndIsDoubted() {
        var picture = Self.blank
        picture.blank = false
        let found = cuts([Self.letter(), picture, Self.letter()])
        #expect(found.starts == [2])
        #expect(found.doubtful == [1])
    }

    @Test func aSheetWithoutAHeadAfterABillIsDoubted() {
        let found = cuts([Self.invoice("4471", total: "50.50"), Self.sheet("Pears and plums came later.")])
        #expect(found.doubtful == [1])
    }

    @Test func aGapInTheNumbersOfLikePagesIsDoubted() {
        #expect(cuts(["7", "31"].map { Self.sheet(Self.prose, foot: $0) }).doubtful == [1])
    }

    @Test func aCutBeforeTheLastAnnouncedPageIsDoubted() {
        let found = cuts([Self.sheet(Self.prose, foot: "Page 1 of 3"), Self.letter()])
        #expect(found.starts == [1])
        #expect(found.doubtful == [1])
    }
}
