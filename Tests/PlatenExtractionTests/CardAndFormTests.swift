import PlatenModel
import Testing

@Suite struct CardAndFormTests {
    private func checked(_ text: String) -> String {
        let values = text.map { $0 == "<" ? 0 : Int(String($0), radix: 36)! }
        return text + String(values.indices.reduce(0) { $0 + values[$1] * [7, 3, 1][$1 % 3] } % 10)
    }

    private func filled(_ text: String, _ length: Int) -> String {
        text + String(repeating: "<", count: length - text.count)
    }

    @Test(arguments: [30, 36, 44]) func aZoneIsCorrectedByItsCheckDigits(length: Int) throws {
        var random = SeededGenerator(seed: UInt64(length))
        for _ in 0..<40 {
            let number =
                String((0..<4).map { _ in "CFHJKMNPRT".randomElement(using: &random)! }) + "O"
                + String(Int.random(in: 1111...9999, using: &random)).replacing("0", with: "7")
            let (day, names) = (Int.random(in: 10...28, using: &random), "VAN<SPECIMEN<<TILDA<ROSE")
            // The letter O is read as a zero, a zero as an O, and a filler is lost.
            let (read, birth, expiry) = (
                checked(number).replacing("O", with: "0"), checked("8807\(day)").replacing("0", with: "O"),
                checked("350416")
            )
            let lines =
                length == 30
                ? [filled("I<UTO" + read, 29), filled(birth + "F" + expiry + "UTO", 29) + "2", filled(names, 30)]
                : [filled("P<UTO" + names, length - 1), filled(read + "UT0" + birth + "F" + expiry, length - 1) + "2"]
            #expect(
                try extract("UTOPIA\n" + lines.joined(separator: "\n"), as: .idCard).values == [
                    "surname": "VAN SPECIMEN", "givenNames": "TILDA ROSE", "documentNumber": number,
                    "birthDate": "1988-07-\(day)",
                    "expiryDate": "2035-04-16", "nationality": "UTO", "sex": "F",
                ])
        }
    }

    @Test func aDateThatFailsItsCheckIsLeftOut() throws {
        let zone =
            filled("P<UTOSPECIMEN<<TILDA", 44) + "\n"
            + filled(checked("X44102731") + "UTO8807093F" + checked("350416"), 44)
        let values = try extract(zone, as: .idCard).values
        #expect(values["birthDate"] == nil && values["expiryDate"] == "2035-04-16")
    }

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

    @Test func theUsersRulesTagAndExtract() throws {
        let result = try extract(
            "Lease Agreement, Café Royal\nRent:  1.250,00 EUR\nStarts\n1 May 2031\nUnits U-12 and U-7, U-12", as: .text
        ) {
            $0.classify.tags = [
                TagRule(name: "lease", words: ["cafe royal"]),
                TagRule(name: "units", patterns: [#"U-\d+"#], all: ["rent"]),
                TagRule(name: "part of a word", words: ["leas"]),
                TagRule(name: "ruled out", words: ["lease"], none: ["agreement"]),
            ]
            $0.extract.fields = [
                FieldRule(name: "rent", labels: ["Rent"], kind: .amount),
                FieldRule(name: "start", labels: ["starts"], kind: .date),
                FieldRule(name: "units", pattern: #"U-(\d+)"#, all: true),
                FieldRule(name: "absent", labels: ["deposit"]),
            ]
        }
        #expect(result.tags == ["lease", "units"])
        #expect(
            [result.values["rent"], result.values["start"], result.values["absent"]] == ["1250.00", "2031-05-01", nil])
        #expect(result.fields["units"]?.values == ["12", "7"])
    }
}
