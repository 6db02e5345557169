import Testing

@testable import PlatenModel

@Suite struct PortableNameTests {
    @Test(arguments: [("scan 10:30", "scan 10_30"), ("a\\b?", "a_b_"), ("ends.", "ends_"), ("con.pdf", "_con.pdf")])
    func theFirstFallbackIsWhatWindowsTakes(name: String, fallback: String) {
        #expect(PortableName.spellings(of: FilePath(name)) == [FilePath(name), FilePath(fallback)])
    }

    @Test func latin1BecomesUnicodeBeforeItBecomesASCII() {
        #expect(PortableName.spellings(of: FilePath(bytes: [0x4D, 0xFC, 0x6C, 0x6C])).dropFirst() == ["Müll", "M_ll"])
    }

    @Test func aLongNameIsCutBetweenCharactersAndKeepsItsExtension() {
        let short = PortableName.spellings(of: FilePath("x" + String(repeating: "ü", count: 120) + ".tif"))[1]
        #expect(short == FilePath("x" + String(repeating: "ü", count: 49) + ".tif"))
    }
}
