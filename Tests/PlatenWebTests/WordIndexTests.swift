import Testing

@testable import PlatenWeb

@Suite struct WordIndexTests {
    @Test func eachWordListsTheStepsBetweenItsEntries() {
        var index = WordIndex()
        for entry in 0...40 { index.add(entry == 0 ? ["fox"] : entry == 2 || entry == 40 ? ["fox", "hen"] : []) }
        #expect(index.lines == ["fox 0 2 12", "hen 2 12"])
    }
}
