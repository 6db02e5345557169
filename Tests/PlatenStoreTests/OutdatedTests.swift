import PlatenModel
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct OutdatedTests {
    private let desk = Desk()
    private let filing = "--settle 0 --set originals.done=filed"
    private let tagging = "--set 'classify.tags={seen: the}'"

    @Test func onlyTheOutdatedAreReadAgain() throws {
        try desk.scan("in/old.tif")
        try desk.run("platen run in -o out")
        try desk.scan("in/current.tif", [1])
        try desk.run("platen run in -o out \(tagging)")
        try desk.scan("in/new.tif", [2])
        try desk.write("in/broken.pdf", "")
        #expect(try desk.run("platen run in -o out \(tagging) --outdated --dry-run") == "in/old.tif")
        #expect(try desk.run("platen run in -o out \(tagging) --outdated 2>&1").contains("1 document done"))
        #expect(try desk.result("out/old.json").tags == ["seen"])
        #expect(!desk["out/new.pdf"].exists)
        #expect(try desk.status().outdated == 0)
        #expect(try desk.status().failed == [])
        #expect(try desk.run("platen run in -o out \(tagging) --outdated 2>&1") == "")
    }

    /// A scanner gives every file one name, so the second is filed as `scan-2.tif`.
    @Test(arguments: ["in", "filed"]) func theyAreFoundAmongTheFiledOriginalsUnderAnyName(folder: String) throws {
        for number in 0..<2 {
            try desk.scan("in/box/scan.tif", [number])
            try desk.run("platen run in -o out \(filing)")
        }
        try desk.scan("in/box/scan.tif", [2])
        let outputs = try desk.files()
        for tag in ["seen", "again"] {
            try desk.run("platen run \(folder) -o out \(filing) --set 'classify.tags={\(tag): the}' --outdated")
            #expect(try desk.files() == outputs)
            let results = try outputs.filter { $0.hasSuffix(".json") }.map { try desk.result("out/\($0)") }
            #expect(results.map(\.tags) == [[tag], [tag]])
            #expect(results.map(\.source.path) == ["in/box/scan.tif", "in/box/scan.tif"])
            #expect(try desk.status().outdated == 0)
        }
        #expect(try desk.files("filed") == ["box/scan-2.tif", "box/scan.tif"])
        #expect(try desk.run("platen run in -o out \(filing) 2>&1").contains("1 document done"))
        #expect(try desk.status().done == 3)
    }

    @Test func aMergedFolderIsFoundAmongTheFiledOriginals() throws {
        try desk.scan("in/book/1.tif")
        try desk.scan("in/book/2.tif", [1])
        try desk.run("platen run in -o out \(filing) --set export.merge=true")
        try desk.run("platen run in -o out \(filing) --set export.merge=true \(tagging) --outdated")
        #expect(try desk.result("out/book.json").tags == ["seen"])
        #expect(try desk.status().done == 1)
    }

    @Test func aNewNameTakesTheOldOnesPlace() throws {
        try desk.scan("in/scan.tif")
        try desk.run("platen run in -o out --format pdf \(filing)")
        try desk.run("platen run in -o out --format pdf \(filing) --set 'export.name={type}/{stem}' --outdated")
        #expect(try desk.files() == ["text/scan.pdf"])
    }

    @Test func oneWhoseOriginalIsGoneIsToldOf() throws {
        try desk.scan("in/scan.tif")
        try desk.run("platen run in -o out --settle 0 --set originals.done=delete")
        #expect(try desk.run("platen run in -o out \(tagging) --outdated 2>&1").contains("1 still outdated"))
    }

    @Test(arguments: ["--outdated", "--force"]) func inPlaceTheOldReadingIsNotTakenForThePDFsOwnText(flag: String)
        throws
    {
        try desk.write("in/scan.pdf", PDFDraft())
        try desk.run("platen run in --in-place --settle 0 -l rus; platen run in --in-place \(flag)")
        #expect(try desk.result("in/scan.json").pages[0].engine == "native")
        try desk.expectSearchable("in/scan.pdf")
    }

    @Test func allTheFormatsThatADocumentHasAreMadeAgain() throws {
        try desk.scan("in/scan.tif")
        try desk.run("platen run in -o out; platen run in -o out --format pdf \(tagging) --outdated")
        #expect(try desk.result("out/scan.json").tags == ["seen"])
    }

    @Test func oneWhoseRedoFailedIsTriedAgain() throws {
        try desk.scan("in/scan.tif", [0, 1])
        try desk.run("platen run in -o out")
        #expect(try desk.attempt("platen run in -o out \(tagging) --outdated --set limits.pages=1").status == 1)
        try desk.run("platen run in -o out \(tagging) --outdated")
        #expect(try desk.result("out/scan.json").tags == ["seen"])
        #expect(try desk.status().failed == [])
    }

    @Test(arguments: [true, false]) func theLedgersOfOtherShardsGiveWay(isShardedFirst: Bool) throws {
        try desk.scan("in/a.tif")
        try desk.scan("in/b.tif", [1])
        func run(_ options: String, isSharded: Bool) throws {
            for shard in isSharded ? ["1/2", "2/2"] : ["1/1"] {
                try desk.run("platen run in -o out --format pdf,csv --shard \(shard) \(options)")
            }
        }
        try run("", isSharded: isShardedFirst)
        try run("--set 'export.name=x/{stem}' --outdated", isSharded: !isShardedFirst)
        #expect(try desk.run("cut -d, -f1 out/documents.csv | grep -c x/") == "2")
        #expect(try desk.run("platen search out the | grep -c ^out/x/") == "2")
        #expect(try !desk.run("platen status out").contains("missing"))
    }

    @Test func theyAreRedoneInPlace() throws {
        try desk.write("in/scan.pdf", PDFDraft())
        try desk.run("platen run in --in-place --settle 0; platen run in --in-place \(tagging) --outdated")
        #expect(try desk.result("in/scan.json").tags == ["seen"])
        #expect(try desk.status("in").done == 1)
        #expect(try desk.status("in").outdated == 0)
    }

    @Test(arguments: ["-o out --force", "-o one.pdf", "-o never"]) func whatItCannotMeanIsRefused(options: String)
        throws
    {
        try desk.scan("in/scan.tif")
        try desk.run("platen run in -o out")
        #expect(try desk.attempt("platen run in --outdated \(options)").status == 2)
    }
}
