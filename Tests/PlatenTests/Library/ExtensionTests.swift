import Platen
import PlatenSystem
import Testing

@testable import TestSupport

/// What a program can add to a batch, and ask of its results.
@Suite struct ExtensionTests {
    private let desk = Desk()

    private var batch: Batch {
        var batch = Batch(inputs: [desk["in"]], output: .folder(desk["out"]))
        batch.workers = .processes(of: Desk.binary)
        return batch
    }

    @Test func aStepAfterExtractionReachesNamesResultsAndTheSearch() async throws {
        try desk.scan("in/scan.tif", [0, 1])
        var batch = batch
        batch.pipeline.export.name = try NameTemplate("{tag}/{stem}")
        batch.afterExtraction = { document in document.tags.append("\(document.pages.count) pages") }
        try await batch.run()
        #expect(try desk.result("out/2 pages/scan.json").tags == ["2 pages"])
        var options = SearchOptions()
        options.tags = ["2 pages"]
        let word = try #require(words(Pages[1].text).max { $0.count < $1.count })
        let hit = try #require(await ResultFolder(desk["out"]).search(word, options: options).first)
        #expect(hit.path == desk["out/2 pages/scan.pdf"])
        #expect(hit.page == 2)
        let marked = try Array(hit.snippet.unicodeScalars)[#require(hit.matches.first)]
        #expect(String(String.UnicodeScalarView(marked)).lowercased() == word)
    }

    @Test func aStepThatThrowsFailsOnlyItsInput() async throws {
        struct Refusal: Error {}
        try desk.scan("in/long.tif", [0, 1])
        try desk.scan("in/short.tif", [2])
        var batch = batch
        batch.afterExtraction = { if $0.pages.count > 1 { throw Refusal() } }
        let summary = try await batch.run()
        #expect(summary.failed == 1)
        #expect(try desk.files() == ["short.json", "short.pdf", "short.txt"])
    }

    @Test func aProgramsOwnEngineReadsAndItsNameCountsAsASetting() async throws {
        try desk.scan("in/scan.tif")
        var batch = batch
        batch.engine = FixedEngine()
        batch.pipeline.recognize.strategy = .fast
        batch.pipeline.enhance.deskew = false
        try await batch.run()
        #expect(desk.text("out/scan.txt") == "Quince jelly\n\u{C}")
        #expect(try await batch.run().outdated == 0)
        batch.engine = FixedEngine(name: "other")
        #expect(try await batch.run().outdated == 1)
    }

    @Test func aFoldersDocumentsAreListedWithTheResultsOfTheirFiles() async throws {
        try desk.scan("in/b.tif", [0, 1, 2])
        try desk.scan("in/a.tif", [3, 4])
        try desk.run("platen run in -o out --set ingest.pages=2-")
        let folder = ResultFolder(desk["out"])
        let documents = try await folder.documents()
        #expect(documents.map(\.path) == [desk["out/a.pdf"], desk["out/b.pdf"]])
        #expect(documents.map(\.pageCount) == [1, 2])
        #expect(try await folder.result(of: documents[1]).pages == desk.result("out/b.json").pages)
    }

    @Test func aFolderThatIsNoOutputIsAnErrorAndNotEmpty() async {
        await #expect(throws: PlatenError.self) { try await ResultFolder(desk.path).documents() }
    }
}
