import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct BusinessCardTests {
    @Test func aCardGivesItsContact() throws {
        let card = """
            Paperlantern Bindery
            Dr. Marisol Quillon
            Head of Restoration
            4 Invented Street
            Exampleton 90210
            Fax +44 20 7946 0999   Tel. +44 (0)20 7946 0111
            E: m.quillon@paperlantern.example
            www.paperlantern.example
            """
        #expect(
            try extract(card, as: .businessCard).values == [
                "name": "Dr. Marisol Quillon", "title": "Head of Restoration", "organization": "Paperlantern Bindery",
                "phone": "+442079460111",
                "email": "m.quillon@paperlantern.example", "website": "www.paperlantern.example",
                "address": "4 Invented Street, Exampleton 90210",
            ])
    }

    @Test(arguments: [
        ("555 0100\nMobile 555 0199", "5550199"), ("555 0100\n555 0199", "5550100"),
        ("Fax 555 0100 T:555 0199", "5550199"),
    ])
    func aLabelledNumberComesBeforeAHigherOne(text: String, phone: String) {
        #expect(ContactDetails.phone(in: rows(text))?.value == phone)
    }

    @Test func anUnknownJobTitleIsFoundUnderTheName() throws {
        let values = try extract("Marisol Quillon\nbookbinder\nquillon@paper.example", as: .businessCard).values
        #expect(values["title"] == "bookbinder")
    }
}
