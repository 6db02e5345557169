import Testing

@testable import PlatenOCR

@Suite struct BallotTests {
    private func reading(_ spellings: KeyValuePairs<String, Double>) -> Voting.Reading {
        [spellings.map { Candidate(tokens: [Candidate.Token(text: $0, span: 0...40)], probability: $1) }]
    }

    @Test func oneReadingDecidesNothing() {
        #expect(!Ballot(first: reading(["form": 0.99])).isDecided(against: 1))
    }

    @Test func aSecondReadingThatAgreesDecides() {
        var ballot = Ballot(first: reading(["form": 0.7, "farm": 0.3]))
        ballot.add(reading(["form": 0.9, "farm": 0.1]), weight: 1)
        #expect(ballot.isDecided(against: 2))
    }

    @Test func aSecondReadingThatDisagreesLeavesItToAThird() {
        var ballot = Ballot(first: reading(["form": 0.7, "farm": 0.3]))
        ballot.add(reading(["farm": 0.6, "form": 0.4]), weight: 1)
        #expect(!ballot.isDecided(against: 1))
        ballot.add(reading(["farm": 0.9, "form": 0.1]), weight: 1)
        #expect(ballot.result[0].best.text == "farm")
    }

    @Test func theFirstReadingIsNotOverruledByOneOther() {
        var ballot = Ballot(first: reading(["UEI": 0.6, "UEl": 0.4]))
        ballot.add(reading(["UEl": 0.99]), weight: 1.5)
        #expect(!ballot.isDecided(against: 1))
    }

    @Test func aModelHasNoVoteOnASignThatItLacks() throws {
        let alphabet = try RecognitionModel.own(.latin).alphabet
        #expect(Ballot(first: reading(["4+2": 0.5])).admits(alphabet))
        #expect(!Ballot(first: reading(["4∮2": 0.5])).admits(alphabet))
    }
}
