import PlatenInterop
import Testing

@Suite struct FoldingTests {
    @Test(arguments: [
        ("Invoice No.4417b", "invoice no 4417 b"),
        ("Dvořák ŘÍJEN", "dvorak rijen"),
        ("Tiếng Việt", "tieng viet"),
        ("Cafe\u{301}s", "cafes"),
        ("Straße STRAẞE", "strasse strasse"),
        ("Ærø Œuvre Łódź Đà Þór", "aero oeuvre lodz da thor"),
        ("İzmir ılık", "izmir ilik"),
        ("oﬃce Ĳssel ＡＢ１２", "office ijssel ab 12"),
        ("1º 2ª 1ᵉʳ", "1 o 2 a 1 er"),
        ("ΟΔΌΣ οδός Ёлка", "οδοσ οδοσ елка"),
        ("שָׁלוֹם كِتَاب", "שלום كتاب"),
    ])
    func caseAccentsAndLigaturesAreFolded(text: String, expected: String) {
        #expect(text.terms.joined(separator: " ") == expected)
    }

    @Test(arguments: ["कुल", "हिन्दी", "น้อง", "한국어", "がぱ", "图书馆"])
    func marksThatSpellAWordStay(word: String) {
        // Strings that are only canonically equivalent compare equal, and their bytes do not.
        #expect(word.terms.map { Array($0.utf8) } == [Array(word.utf8)])
    }

    @Test func signsAreNoPartOfATerm() {
        #expect("10² Lantern™ 1½ €5".terms == ["10", "lantern", "1", "5"])
    }

    @Test func theLongestDecompositionFits() {
        #expect("\u{FDFA}".terms.count == 4)
    }
}
