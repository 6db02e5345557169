import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct MachineReadableZoneTests {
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
            let day = Int.random(in: 10...28, using: &random)
            let names = "VAN<SPECIMEN<<TILDA<ROSE"
            // The letter O is read as a zero, a zero as an O, and a filler is lost.
            let read = checked(number).replacing("O", with: "0")
            let birth = checked("8807\(day)").replacing("0", with: "O")
            let expiry = checked("350416")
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
        #expect(values["birthDate"] == nil)
        #expect(values["expiryDate"] == "2035-04-16")
    }

    @Test func aLongNumberGoesOnAfterThePlaceOfItsCheckDigit() throws {
        let number = checked("X44172731234")
        let lines = [
            "I<UTO" + number.prefix(9) + "<" + number.dropFirst(9),
            checked("880709") + "F" + checked("350416") + "UTO",
            "SPECIMEN<<TILDA",
        ]
        let zone = lines.map { filled($0, 30) }.joined(separator: "\n")
        #expect(try extract(zone, as: .idCard).values["documentNumber"] == "X44172731234")
    }
}
