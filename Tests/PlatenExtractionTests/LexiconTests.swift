import PlatenInterop
import Testing

@testable import PlatenExtraction

@Suite struct LexiconTests {
    @Test(arguments: Lexicon.languages.indices) func aLanguageHasTwelveMonths(index: Int) {
        #expect(Lexicon.languages[index].months.count == 12)
    }

    @Test func wordsThatAreComparedAsTermsAreFolded() {
        let all = Lexicon.combined
        for words in [all.receiptHints, all.formHints, all.identityHints, all.dateFillers, all.streetSuffixes] {
            #expect(words.filter { $0.terms != [$0] }.isEmpty)
        }
    }

    @Test func ofPhrasesThatStartAlikeTheLongestIsFound() {
        #expect(rows("The DUE-DATE, or due")[0].find("due date or, due") == 1..<3)
    }
}
