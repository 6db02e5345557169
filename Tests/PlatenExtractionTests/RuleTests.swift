import PlatenModel
import Testing

@testable import PlatenExtraction

@Suite struct RuleTests {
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

    @Test func aWordIsFoundWithoutItsAccents() throws {
        let result = try extract("Nájemce: Dvořák", as: .text) {
            $0.classify.tags = [TagRule(name: "tenant", words: ["dvorak"])]
        }
        #expect(result.tags == ["tenant"])
    }

    @Test(arguments: ["Ref: K7", "Ref:K7", "Ref:      K7\nother", "Ref      Date\nK7       today"])
    func aValueStandsAfterBesideOrBelowItsLabel(text: String) throws {
        let result = try extract(text, as: .text) { $0.extract.fields = [FieldRule(name: "ref", labels: ["ref"])] }
        #expect(result.values["ref"] == "K7")
    }
}
