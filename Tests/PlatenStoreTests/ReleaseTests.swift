import PlatenSystem
import Testing

@testable import TestSupport

/// What each release has stored must open whole. `scripts/keep-release` makes the folders, which never change.
@Suite struct ReleaseTests {
    private static let fixtures = Desk.repository.appending("Tests/Releases")
    private static let releases = try! fixtures.names().map(\.description)

    private func desk(with release: String) throws -> Desk {
        let desk = Desk()
        try desk.run("cp -r '\(Self.fixtures)/\(release)/.' .; chmod 600 config/platen/*; cp -r out kept")
        return desk
    }

    @Test(arguments: releases, [false, true])
    func itsDocumentsAreListedFoundAndReported(release: String, fromStoredResults: Bool) throws {
        let desk = try desk(with: release)
        if fromStoredResults { try desk.run("rm out/.platen/ledger.sqlite") }
        #expect(try desk.status().done == 3)
        #expect(try desk.status().failed.count == (fromStoredResults ? 0 : 1))
        #expect(try desk.run("platen search out peas --tag groceries --from 2031-03").hasPrefix("out/receipt.pdf"))
        #expect(try desk.run("platen search out committee").hasPrefix("out/stack-002.pdf, page 1"))
        #expect(try desk.run("platen report out").contains("4 documents"))
    }

    @Test(arguments: releases) func itsOutputsAreMadeAgainFromItsStoredResults(release: String) throws {
        let desk = try desk(with: release)
        // Only a stored result can give this word.
        try desk.run(
            """
            sed -i s/Cheddar/STORED/g out/.platen/results/*/* kept/receipt.txt; rm out/*.{txt,pdf} in/empty.pdf
            platen run in -o out -p pipeline.yaml --restore-missing --set 'hooks.done=[]'
            for name in kept/*.txt; do cmp $name out/${name#kept/}; qpdf --check out/$(basename $name .txt).pdf; done
            """)
        #expect(try desk.files() == desk.files("kept"))
        #expect(desk.text("out/receipt.txt").contains("STORED"))
    }

    @Test(arguments: releases) func itsResultFilesFollowARenamedInput(release: String) throws {
        let desk = try desk(with: release)
        try desk.run(
            """
            mkdir in/old; mv in/receipt.* in/old; touch -r out/receipt.pdf in/old/*; rm in/empty.pdf
            platen run in -o out -p pipeline.yaml --set 'hooks.done=[]'
            """)
        #expect(try desk.result("out/old/receipt.json").source.path.hasPrefix("in/old/"))
    }

    @Test(arguments: releases) func itsResultFilesDecode(release: String) throws {
        let desk = try desk(with: release)
        let receipt = try desk.result("out/receipt.json")
        #expect(receipt.fields["total"]?.value == "14.30")
        #expect(receipt.items.count == 5)
        #expect(receipt.tags == ["groceries"])
        #expect(try desk.result("out/form.json").pairs.first?.value == "Jasper Sample")
        #expect(try desk.result("out/stack-002.json").dropped.map(\.reason) == ["separator"])
    }

    @Test(arguments: releases.filter { $0 != "1.0.0" }) func itsCorrectionsAndWhatTheyTaughtStay(release: String) throws
    {
        let desk = try desk(with: release)
        try desk.run(
            """
            rm in/empty.pdf; convert in/receipt.jpg in/again.png
            platen run in -o out -p pipeline.yaml --force --set 'hooks.done=[]'
            """)
        #expect(try desk.result("out/receipt.json").fields["sender"]?.value == "Quince Stores")
        #expect(try desk.result("out/again.json").fields["sender"]?.value == "Quince Stores")
    }

    @Test(arguments: releases) func theHooksThatItLeftAreCalled(release: String) throws {
        let desk = try desk(with: release)
        try desk.run("mkdir none; platen run none -o out --set 'hooks.done=[sh, -c, \"basename $1 >> calls\"]'")
        #expect(try desk.run("sort calls | xargs") == "form.pdf receipt.pdf stack-001.pdf stack-002.pdf")
    }

    @Test(arguments: releases) func itsSettingsAndItsPipelineKeepTheirValues(release: String) throws {
        let desk = try desk(with: release)
        #expect(try desk.run("platen profile check; platen profile show").contains("Odile Farthing"))
        let providers = try desk.run("platen providers list")
        #expect(["no key", "a private file", "$MODEL_KEY"].allSatisfy(providers.contains))
        #expect(try desk.run("platen pipelines show pipeline.yaml | grep -vxFf - pipeline.yaml || true") == "")
    }

    @Test(arguments: ["out/.platen/results/*/*", "out/.platen/hooks/*/*.call", "config/platen/profile.json"])
    func whatALaterVersionStoredIsLeftAlone(files: String) throws {
        let desk = try desk(with: Self.releases[0])
        let before = try desk.run("sed -i 's/\"version\":1/\"version\":99/' \(files); cat \(files)")
        let run = try desk.attempt("platen run in -o out --set 'hooks.done=[\"true\"]'")
        #expect(run.status == 3)
        #expect(run.errors.contains("upgrade platen"))
        #expect(try desk.run("cat \(files)") == before)
    }

    @Test func aFormatThatNeedsBlocksReadsAnInputOfTheFirstReleaseAgainOrSaysWhatItLacks() throws {
        let desk = try desk(with: "1.0.0")
        try desk.run("rm in/empty.pdf in/form.tiff")
        let run = try desk.attempt("platen run in -o out -p pipeline.yaml --set 'hooks.done=[]' --format md")
        #expect(run.status == 0)
        #expect(run.errors.contains("there is no md of form.pdf, since platen 1.0.0 stored no blocks"))
        #expect(desk.text("out/receipt.md").contains("Cheddar"))
        #expect(try desk.files().filter { !$0.hasSuffix(".md") } == desk.files("kept"))
        #expect(try !desk.result("out/receipt.json").pages[0].blocks.isEmpty)
    }

    @Test func theIndexOfTheFirstReleaseIsSearchedAsItIsAndThenCutIntoFinerWords() throws {
        let desk = try desk(with: "1.0.0")
        try desk.run("sqlite3 out/.platen/ledger.sqlite \"UPDATE pages SET text = 'ห้องสมุดแห่งชาติ 도서관에서 كَتَبَ'\"")
        #expect(try desk.run("platen search out 도서관에서").contains("[도서관에서]"))
        try desk.run("mkdir none; platen run none -o out --set 'hooks.done=[]'")
        for word in ["สมุด", "도서관", "كتب"] { #expect(try desk.run("platen search out \(word)").contains("[\(word)]")) }
    }
}
