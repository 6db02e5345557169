import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct RenamingTests {
    private let desk = Desk()
    private let run = "platen run in -o out --format pdf,json,csv --set 'hooks.done=[sh, -c, \"echo >> calls\"]'"

    private func rows(in folder: String = "out") throws -> [String] {
        try desk.run("tail -n +2 \(folder)/documents.csv | cut -d, -f1,2 | tr -d '\"'").split(separator: "\n").map(
            String.init)
    }

    @Test func outputsFollowARenamedFolderAndFileWithNoSecondReadingOrHook() throws {
        try desk.scan("in/old/a.tif")
        try desk.scan("in/b.tif", [1])
        try desk.run("\(run); cp out/old/a.pdf before.pdf; mv in/old in/new; mv in/b.tif in/c.tif; \(run)")
        #expect(
            try desk.run("cd out; find . -name .platen -prune -o -mindepth 1 -printf '%P\\n' | sort | xargs")
                == "c.json c.pdf documents.csv new new/a.json new/a.pdf")
        #expect(try rows() == ["c.pdf,in/c.tif", "new/a.pdf,in/new/a.tif"])
        #expect(try desk.result("out/new/a.json").source.path == "in/new/a.tif")
        #expect(try desk.run("cmp before.pdf out/new/a.pdf; wc -l < calls") == "2")
        #expect(try desk.run("platen search out orchard").hasPrefix("out/new/a.pdf"))
    }

    @Test func aMovedDocumentCanBeRedoneAndMovedBack() throws {
        try desk.scan("in/a.tif")
        try desk.run("\(run); mv in/a.tif in/b.tif; \(run) --force; mv in/b.tif in/a.tif; \(run)")
        #expect(try desk.files() == ["a.json", "a.pdf", "documents.csv"])
        #expect(try desk.status().done == 1)
    }

    @Test func aRenamedFileIsKnownThoughAnotherHasTakenItsName() throws {
        try desk.scan("in/a.tif")
        try desk.run("\(run); mv in/a.tif in/z.tif")
        try desk.scan("in/a.tif", [1])
        try desk.run("\(run) -j 1")
        #expect(try desk.status().done == 2)
        try desk.expectSearchable("out/z.pdf", [0])
    }

    @Test func theSameContentDroppedInLaterIsACopy() throws {
        try desk.scan("in/a.tif")
        try desk.run("\(run); cp in/a.tif in/b.tif; rm in/a.tif; \(run)")
        #expect(try rows() == ["a.pdf,in/a.tif", "b.pdf,in/b.tif"])
    }

    @Test func aCopyOfADeletedOriginalTakesNoOutputFromIt() throws {
        try desk.scan("in/a.tif")
        let deleting = "\(run) --settle 0 --set originals.done=delete"
        try desk.run("cp -p in/a.tif b.tif; \(deleting); mv b.tif in; rm out/.platen/ledger.sqlite; \(deleting)")
        #expect(try rows() == ["a.pdf,in/a.tif", "b.pdf,in/b.tif"])
    }

    @Test func anOutputThatWasEditedOrTakenAwayIsLeftAlone() throws {
        try desk.scan("in/a.tif")
        try desk.run("\(run); echo '% my note' >> out/a.pdf; rm out/a.json; mv in/a.tif in/b.tif; \(run)")
        #expect(try desk.files() == ["a.pdf", "documents.csv"])
        #expect(try rows() == ["a.pdf,in/b.tif"])
    }

    @Test func anotherFileAtTheNewNameIsNotReplaced() throws {
        try desk.scan("in/a.tif")
        try desk.run("\(run); echo mine > out/b.pdf; mv in/a.tif in/b.tif; \(run); grep -q mine out/b.pdf")
        try desk.expectSearchable("out/b-\(desk.run("sha256sum in/b.tif").prefix(8)).pdf")
    }

    @Test func aTwinInAnotherInputFolderKeepsAnOutput() throws {
        try desk.scan("in/a.tif")
        let both = "platen run in other -o out --format pdf"
        try desk.run(
            "platen run in -o out --format pdf; cp -r in other; \(both); mv other/a.tif other/b.tif; \(both); \(both)")
        #expect(try desk.files() == ["a.pdf", "b.pdf"])
    }

    @Test func aMergedFoldersFilesMayMoveToAnother() throws {
        try desk.scan("in/old/1.tif")
        try desk.run("\(run) --set export.merge=true; mkdir in/new; mv in/old/* in/new; \(run) --set export.merge=true")
        #expect(try rows() == ["new.pdf,in/new"])
    }

    @Test func shardsDoNotDeliverAgainWhatWasTakenAway() throws {
        for number in 0..<4 { try desk.scan("in/\(number).tif", [number]) }
        let shards = "for k in 1 2; do platen run in -o out --format pdf --shard $k/2; done"
        try desk.run("\(shards); rm out/*.pdf; mkdir in/n; mv in/*.tif in/n; \(shards)")
        #expect(try desk.files() == [])
        #expect(try desk.status().done == 4)
    }

    @Test func shardsFollowAFileFromOneToAnotherAndBack() throws {
        try desk.scan("in/0.tif")
        let shards = "for k in 1 2; do platen run in -o out --format pdf --shard $k/2; done"
        for (old, new) in zip([0, 0, 1, 2, 3], [0, 1, 2, 3, 0]) {
            try desk.run("[ \(old) = \(new) ] || mv in/\(old).tif in/\(new).tif; \(shards)")
            #expect(try desk.files() == ["\(new).pdf"])
            #expect(try desk.status().done == 1)
        }
    }

    /// Without `made`, the folder is as 1.0.0 left it.
    @Test(arguments: ["true", "rm -r in/.platen/made"]) func inPlaceARenamedFolderIsTheSameDocuments(step: String)
        throws
    {
        let run = "platen run in --in-place --format pdf,txt,csv"
        try desk.scan("in/old/a.tif")
        try desk.write("in/old/b.pdf", PDFDraft())
        try desk.run("\(run); \(step); echo note >> in/old/b.txt; mv in/old in/new; \(run); \(run)")
        #expect(try desk.files("in/new") == ["a.pdf", "a.tif", "a.txt", "b.pdf", "b.txt"])
        #expect(try rows(in: "in") == ["new/a.pdf,in/new/a.tif", "new/b.pdf,in/new/b.pdf"])
    }

    @Test func inPlaceAnOutputIsKnownUnderAnyNameAndItsOldNameIsFree() throws {
        let run = "platen run in --in-place --format pdf"
        try desk.scan("in/a.tif", [1])
        try desk.run("\(run); rm in/a.tif; mv in/a.pdf in/letter.pdf; \(run)")
        #expect(try desk.status("in").done == 1)
        try desk.write("in/a.pdf", PDFDraft())
        try desk.run(run)
        try desk.expectSearchable("in/a.pdf")
        #expect(
            try desk.run("platen search in \(words(Pages[1].text).max { $0.count < $1.count }!)").hasPrefix(
                "in/letter.pdf"))
    }
}
