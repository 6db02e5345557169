import PlatenModel
import Testing

@Suite struct IBANTests {
    @Test func anyOneWrongDigitSpoilsAnIBAN() {
        var random = SeededGenerator(seed: 2)
        for _ in 0..<100 {
            let account = (0..<18).map { _ in Int.random(in: 0...9, using: &random) }
            let check = 98 - (account + [1, 3, 1, 4, 0, 0]).reduce(0) { ($0 * 10 + $1) % 97 }
            var spoiled = account
            spoiled[.random(in: 0..<18, using: &random)] += .random(in: 1...9, using: &random)
            let country = "DE" + check.padded(to: 2)
            #expect(IBAN(country + account.map { String($0) }.joined()) != nil)
            #expect(IBAN(country + spoiled.map { String($0 % 10) }.joined()) == nil)
        }
    }

    @Test func spacesAndCaseDoNotMatter() {
        #expect(IBAN("gb82 west 1234 5698 7654 32")?.text == "GB82WEST12345698765432")
    }

    @Test func lettersThatLookLikeDigitsAreCorrectedOnlyOnRequest() {
        #expect(IBAN("DEO2l20300000000202051") == nil)
        #expect(IBAN(correcting: "DEO2l20300000000202051")?.text == "DE02120300000000202051")
    }

    @Test(arguments: ["", "DE", "GB82WEST1234569876543", "GB82WEST1234569876543-"])
    func aWrongLengthOrCharacterIsRefused(text: String) {
        #expect(IBAN(text) == nil)
    }
}
