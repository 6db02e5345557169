import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct FormTests {
    @Test func aFormGivesItsPairsSideBySideStackedAndTicked() throws {
        let form = """
            1. Full name:   Jasper Sample
            Town:  Exampleton      Postcode:90210

            Remarks:
            Prefers the north field
            near the gate

            Signature:


            ☒ Annual    ☐ Monthly
            Shed ☐    Water ☒
            """
        #expect(
            try extract(form, as: .form).pairs.map { "\($0.key)=\($0.value)" } == [
                "Full name=Jasper Sample", "Town=Exampleton", "Postcode=90210",
                "Remarks=Prefers the north field near the gate",
                "Annual=checked", "Monthly=unchecked", "Shed=unchecked", "Water=checked",
            ])
    }

    @Test func aRowIsCutAtColonsAndTickBoxes() {
        let cells = FormCell.all(in: rows("Age: 41 Home town:Exampleton ☒Member")[0])
        #expect(cells.map(\.text) == ["Age:", "41", "Home town:", "Exampleton", "☒", "Member"])
        #expect(cells.map(\.kind) == [.label, .text, .label, .text, .tickBox(isTicked: true), .text])
    }

    @Test func aLabelNeedsNoColonAndAValueKeepsItsUnit() {
        let pairs = FormReader(rows("Net weight      12    kg")).pairs
        #expect(pairs.map { "\($0.key)=\($0.value)" } == ["Net weight=12 kg"])
    }

    @Test func aHintInBracketsIsNoValue() {
        #expect(FormReader(rows("Name:    (please print)")).pairs.isEmpty)
    }
}
