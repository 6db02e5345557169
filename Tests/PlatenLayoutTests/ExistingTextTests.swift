import PlatenLayout
import PlatenModel
import Testing

@Suite struct ExistingTextTests {
    private let read = column(["Recieved today", "Dear Ms Alder"], x: 0)
    private let existing = [Line("Received today", x: 0, y: 0, confidence: 1)]

    @Test func thePagesOwnWordsReplaceThoseReadOverThem() {
        #expect(read.merging(existing: existing, policy: .keep).map(\.text) == ["Received today", "Dear Ms Alder"])
    }

    @Test func aForcedReadingKeepsOnlyTheOldWordsThatAgreeWithIt() {
        let first = read.merging(existing: existing, policy: .force)[0]
        #expect(first.text == "Recieved today")
        #expect(first.words.map(\.confidence) == [0.9, 1])
    }

    @Test func withoutExistingTextNothingChanges() {
        #expect(read.merging(existing: [], policy: .keep) == read)
    }
}
