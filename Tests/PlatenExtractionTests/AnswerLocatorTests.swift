import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct AnswerLocatorTests {
    private let page = rows("Lantern Works, Exampleton\nremit 1.088,20 by 03.05.2031")

    @Test func aTextIsTakenAsThePageHasIt() {
        #expect(AnswerLocator("lantern works").text(in: page)?.value == "Lantern Works")
    }

    @Test(arguments: ["1088.2", "1,088.20", "1 088,20 EUR"]) func anAmountIsFoundInAnyNotation(answer: String) {
        #expect(AnswerLocator(answer).amount(in: page)?.text == "1.088,20")
    }

    @Test func thePageDecidesHowADateIsRead() {
        let reader = DateReader(page, fixedOrder: nil, usualOrder: nil)
        #expect(AnswerLocator("2031-03-05").date(in: page, reader: reader)?.value == "2031-05-03")
    }

    @Test func whatIsNotOnThePageIsNotFound() {
        #expect(AnswerLocator("Other Works").text(in: page) == nil)
        #expect(AnswerLocator("88.20").amount(in: page) == nil)
    }
}
