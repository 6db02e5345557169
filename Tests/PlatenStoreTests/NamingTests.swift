import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct NamingTests {
    private let desk = Desk()
    private let run = "platen run in -o out --format pdf"

    private func marked(_ stem: String, by input: String) throws -> String {
        "\(stem)-\(try desk.run("sha256sum \(input)").prefix(8)).pdf"
    }

    @Test func outputsMirrorAFolderAndANamedFileGoesToTheTop() throws {
        try desk.scan("in/b/deep.tif")
        try desk.scan("other/c/named.tif")
        try desk.run("\(run) other/c/named.tif")
        #expect(try desk.files() == ["b/deep.pdf", "named.pdf"])
    }

    @Test func aScannerThatReusesANameLosesNothing() throws {
        for number in 0...1 {
            try desk.scan("in/scan.tif", [number])
            try desk.run(run)
        }
        try desk.expectSearchable("out/scan.pdf", [0])
        try desk.expectSearchable("out/" + marked("scan", by: "in/scan.tif"), [1])
    }

    @Test func twoFilesWithOneStemBothGetAnOutput() throws {
        try desk.scan("in/scan.tif", [0])
        try desk.scan("in/scan.png", [1])
        try desk.run("\(run); \(run) --force")
        #expect(try desk.files().count == 2)
    }

    @Test func aFileThatHasGrownReplacesItsOutput() throws {
        for pages in [[0], [0, 1]] {
            try desk.scan("in/scan.tif", pages)
            try desk.run(run)
        }
        #expect(try desk.files() == ["scan.pdf"])
        #expect(try desk.status().done == 1)
        try desk.expectSearchable("out/scan.pdf", [0, 1])
    }

    @Test func anOutputThatSomeoneChangedIsNeverReplaced() throws {
        try desk.scan("in/scan.tif")
        try desk.run("\(run); echo '% my note' >> out/scan.pdf; \(run) --force; grep -q 'my note' out/scan.pdf")
        try desk.expectSearchable("out/" + marked("scan", by: "in/scan.tif"))
    }

    @Test(arguments: ["keep", "delete"]) func aMergedFolderThatLostAPageIsAnotherDocument(disposal: String) throws {
        for number in 0...1 {
            try desk.scan("in/box/page.tif", [number])
            try desk.run("\(run) --set export.merge=true --settle 0 --set originals.done=\(disposal)")
        }
        #expect(try desk.files().count == 2)
        try desk.expectSearchable("out/box.pdf", [0])
    }

    @Test func aMergedFolderThatGainedAPageReplacesItsOutput() throws {
        for number in 0...1 {
            try desk.scan("in/box/page-\(number).tif", [number])
            try desk.run("\(run) --set export.merge=true")
        }
        #expect(try desk.files() == ["box.pdf"])
        try desk.expectSearchable("out/box.pdf", [0, 1])
    }

    @Test(arguments: [([0, 0], [0, 1, 2]), ([0, 1], [1, 0]), ([0, 1], [0])])
    func aFileThatLacksAPageOrHasNotGrownIsAnotherDocument(before: [Int], after: [Int]) throws {
        for pages in [before, after] {
            try desk.scan("in/scan.tif", pages)
            try desk.run(run)
        }
        try desk.expectSearchable("out/scan.pdf", before)
        try desk.expectSearchable("out/" + marked("scan", by: "in/scan.tif"), after)
    }

    /// Two forms with the same print, each with a text layer, may differ in their handwriting alone.
    @Test(arguments: [(picture: 0, outputs: 1), (picture: 1, outputs: 2)])
    func equalTextDoesNotProveThatAPDFHasGrown(picture: Int, outputs: Int) throws {
        var form = PDFDraft()
        form.content += " BT 3 Tr /H 13 Tf 36 120 Td (Consent form for the outing of the whole school) Tj ET"
        try desk.write("in/scan.pdf", form)
        try desk.run(run)
        form.raster = Pages[picture].raster
        form.pageCount = 2
        try desk.write("in/scan.pdf", form)
        try desk.run(run)
        #expect(try desk.files().count == outputs)
    }

    @Test func theSameFileUnderAnotherRootReplacesItsOutput() throws {
        try desk.scan("in/box/a.tif")
        try desk.run("\(run); platen run in/box/a.tif -o out --format pdf --force")
        #expect(try desk.files() == ["a.pdf"])
        #expect(try desk.status().done == 1)
    }

    @Test func outputsOfOtherPagesCountNoLongerAndAreReplacedLater() throws {
        try desk.scan("in/a.tif", [0, 1])
        try desk.run("\(run) --set ingest.pages=1; platen run in -o out --format txt --force")
        try desk.run("\(run) --settle 0 --set originals.done=delete")
        #expect(try desk.files() == ["a.pdf", "a.txt"])
        try desk.expectSearchable("out/a.pdf", [0, 1])
    }

    @Test func aSplitThatIsUndoneInOneFormatCanBeRedoneAndRenamed() throws {
        try desk.scan("page.png")
        try desk.run("mkdir in; convert page.png \\( +clone -threshold -1 \\) page.png in/a.tif")
        try desk.run("platen run in -o out --format pdf,txt --set ingest.split=blank; \(run) --force")
        try desk.run("mv in/a.tif in/b.tif; \(run); \(run) --force")
        #expect(try desk.files() == ["a-001.txt", "a-002.txt", "b.pdf"])
    }

    @Test func aMergedFolderWithTheSamePagesInAnotherOrderIsMadeBeforeItIsDeleted() throws {
        try desk.scan("in/box/1.tif", [0])
        try desk.scan("in/box/2.tif", [1])
        try desk.run("\(run) --set export.merge=true; cp -p in/box/2.tif in/box/4.tif; mv in/box/1.tif in/box/3.tif")
        try desk.run("\(run) --set export.merge=true --settle 0 --set originals.done=delete")
        try desk.expectSearchable("out/box.pdf", [1, 0, 1])
    }

    @Test func inPlaceAnotherScanUnderAnOutputsNameIsRead() throws {
        try desk.scan("in/a.tif", [1])
        try desk.run("platen run in --in-place --format pdf")
        try desk.write("in/a.pdf", PDFDraft())
        try desk.run("platen run in --in-place --format pdf")
        try desk.expectSearchable("in/a.pdf", [0])
    }

    @Test func inPlaceAPDFThatWasOverwrittenIsFoundNoMoreUntilItTurnsUp() throws {
        try desk.write("in/a.pdf", PDFDraft())
        try desk.run("platen run in --in-place; mv in/a.pdf away.pdf")
        try desk.write("in/a.pdf", PDFDraft(raster: Pages[1].raster))
        #expect(try desk.run("platen run in --in-place 2>&1").contains("earlier file with this name"))
        #expect(try desk.attempt("platen search in orchard").output == "")
        #expect(try desk.status("in").done == 1)
        try desk.run("mv away.pdf in/b.pdf; platen run in --in-place; grep -q orchard in/b.txt")
        #expect(try desk.run("platen search in orchard").hasPrefix("in/b.pdf"))
        #expect(try desk.status("in").done == 2)
        try desk.run("mv in/b.pdf in/a.pdf; platen run in --in-place")
        #expect(try desk.status("in").done == 1)
    }

    @Test func inPlaceAnOutputWithSomeonesNotesIsNoInput() throws {
        try desk.scan("in/a.tif")
        try desk.run("platen run in --in-place; qpdf --replace-input --rotate=+90 in/a.pdf; platen run in --in-place")
        #expect(try desk.files("in") == ["a.json", "a.pdf", "a.tif", "a.txt"])
    }

    @Test func manyCopiesThatWantOneNameAllGetOne() throws {
        try desk.scan("page.png")
        try desk.run("mkdir in; for n in $(seq 120); do cp page.png in/$n.png; done")
        try desk.run("platen run in -o out --format json --set 'export.name=letter-{type}'")
        #expect(try desk.files().count == 120)
    }

    @Test func aFolderThatCannotBeMadeStopsNoOtherDocument() throws {
        try desk.scan("in/a/first.tif")
        try desk.scan("in/b/second.tif", [1])
        try desk.write("out/a", "in the way")
        let outcome = try desk.attempt(run)
        #expect(outcome.status == 3)
        #expect(outcome.errors.contains("in/a/first.tif"))
        #expect(try desk.files() == ["a", "b/second.pdf"])
        #expect(try desk.status().failed.isEmpty)
        try desk.run("rm out/a; \(run); test -e out/a/first.pdf")
    }

    @Test func aNamedPDFIsExactlyThatFile() throws {
        try desk.scan("scan.tif")
        try desk.run(
            "platen run scan.tif -o out/a.pdf; platen run scan.tif -o out/b.pdf --format txt; test ! -e out/.platen")
        #expect(try desk.files() == ["a.pdf", "b.pdf", "b.txt"])
        #expect(try desk.attempt("platen run scan.tif -o out/a.pdf").status == 2)
        #expect(try desk.attempt("platen run out/a.pdf -o out/a.pdf --force").status == 2)
        try desk.run("echo old > out/a.pdf; platen run scan.tif -o out/a.pdf --force; cmp out/a.pdf out/b.pdf")
    }

    @Test func standardInputAndOutputWorkAndLeaveNoScratchFiles() throws {
        try desk.scan("scan.tif")
        try desk.run(
            "mkdir tmp; export TMPDIR=tmp; cat scan.tif | platen run - -o - > a.pdf; platen run - -o out < scan.tif; rmdir tmp"
        )
        try desk.expectSearchable("a.pdf")
        try desk.expectSearchable("out/stdin.pdf")
        #expect(try wordScore(desk.run("platen run scan.tif -o - --format txt"), truth: Pages[0].text) > 0.95)
    }

    @Test func inPlaceReplacesPDFsOnceAndPutsTheRestBeside() throws {
        try desk.write("in/a.pdf", PDFDraft())
        try desk.scan("in/b.tif", [1])
        try desk.run("chmod 600 in/a.pdf; touch -d @1500000000 in/a.pdf; platen run in --in-place")
        try desk.expectSearchable("in/a.pdf")
        try desk.expectSearchable("in/b.pdf", [1])
        #expect(try desk.run("stat -c '%a %Y' in/a.pdf") == "600 1500000000")
        #expect(
            try desk.run("platen run in --in-place 2>&1; rm in/.platen/ledger*; platen run in --in-place 2>&1") == "")
        #expect(try desk.files("in") == ["a.json", "a.pdf", "a.txt", "b.json", "b.pdf", "b.tif", "b.txt"])
    }
}
