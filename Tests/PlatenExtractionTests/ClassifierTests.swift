import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct ClassifierTests {
    private let sheet = PixelSize(width: 1700, height: 2200)
    private let card = PixelSize(width: 700, height: 400)

    private func classify(_ text: String, size: PixelSize, rules: Int = 0) -> Classification {
        Classifier(ClassifySettings()).classify(typed(text).lines, size: size, rules: rules)
    }

    @Test func proseIsText() {
        let result = classify("we paid the total of 14.30 in cash at the time", size: sheet)
        #expect(result.type == .text)
        #expect(result.reasons == ["100% of the words in running prose"])
    }

    @Test func amountsWithTheirWordsMakeAReceipt() {
        let result = classify("Bread      4.80\nTOTAL      4.80\nCASH       5.00", size: sheet)
        #expect(result.reasons == ["3 amounts", "2 receipt words"])
        // A score of 2.8 leads by 1.8.
        #expect(result.confidence == 0.81)
    }

    @Test func rulesAndLabelsMakeAForm() {
        #expect(classify("Name:\nDate:\nSignature:", size: sheet, rules: 3).type == .form)
    }

    @Test func contactLinesMakeABusinessCardOnlyInItsShape() {
        let text = "Marisol Quillon\nmarisol@paper.example\nwww.paper.example"
        #expect(classify(text, size: card).type == .businessCard)
        #expect(classify(text, size: sheet).type == .mixed)
    }

    @Test func aMachineReadableLineMakesAnIdentityPaperInAnyShape() {
        #expect(classify("P<UTOSPECIMEN<<TILDA<<<<<<<<<<<<<<<<", size: sheet).type == .idCard)
    }

    @Test func threeWordsHintAtAnIdentityPaper() {
        #expect(Classifier.mayShowIdentity(typed("Surname Nationality Birth")))
        #expect(!Classifier.mayShowIdentity(typed("Surname Birth")))
    }
}
