import PlatenModel
import PlatenSamples
import Testing

@testable import PlatenStore
@testable import TestSupport

@Suite struct SearchTests {
    private struct Hit: Decodable {
        let path: String
        let page: Int
    }

    @Test func pagesAreFoundOverAllShardsWhateverIsTyped() throws {
        let desk = Desk()
        let sheet = Sheet(width: 400, height: 120, dpi: 200)
        sheet.write(
            paragraphs: ["Das Café in der Großen Straße hat frischen Kuchen und guten Tee für alle Gäste."], x: 30,
            y: 40, width: 340, font: Sheet.Face.serif.font(13))
        try desk.run("mkdir in; cp $samples/{receipt-faded.jpg,letter-clean.png,report.tiff} in")
        try sheet.raster.gray.write(.png, to: desk["in/cafe.png"], dpi: 200)
        try desk.run(
            "for k in 1 2; do platen run in -o out --shard $k/2 -l eng+deu --set 'classify.tags={food: bread}'; done")
        func found(_ arguments: String) throws -> [String] {
            try JSON.decode([Hit].self, from: desk.run("platen search out --json \(arguments)").utf8).map {
                "\($0.path.dropFirst(4).dropLast(4)) \($0.page)"
            }.sorted()
        }
        #expect(try found("Exampleton") == ["letter-clean 1", "receipt-faded 1"])
        #expect(try found("CAFE strasse gaste") == ["cafe 1"])
        #expect(try found("recommend\\*") == ["report 2"])
        #expect(try found("'\"brown bread\"'") == ["receipt-faded 1"])
        #expect(try found("'\"bread brown\"'") == [])
        for filter in ["--type receipt", "--tag Food", "--from 2031-03-20", "-quarry"] {
            #expect(try found("exampleton \(filter)") == ["receipt-faded 1"])
        }
        #expect(try found("exampleton --from 2031 --to 2031-03-14") == ["letter-clean 1"])
        #expect(try found("exampleton --limit 1").count == 1)
        for typed in ["'\"'", "'a AND (b OR'", "'text:* NEAR/2'", "'^-+{}'", "''", "\"'; DROP TABLE pages; --\""] {
            #expect(try found(typed) == [])
        }
        #expect(try desk.run("platen search out cheddar").contains("1.20 [Cheddar] 4.45"))

        try desk.run("platen forget out in/receipt-faded.jpg; rm out/.platen/ledger-1*")
        #expect(try found("Exampleton") == ["letter-clean 1"])
    }

    @Test func brokenWordsAndChineseAreSearchable() {
        #expect(
            SearchQuery.searchable("pre-\npare Anglo-\nSaxon 中文")
                == "prepare Anglo-\nSaxon \u{200B}中\u{200B}\u{200B}文\u{200B}")
    }
}
