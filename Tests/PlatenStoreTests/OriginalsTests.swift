import Glibc
import PlatenModel
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct OriginalsTests {
    private let desk = Desk()

    @Test func originalsAreMovedAndNeverOverwritten() throws {
        let run =
            "platen run in -o in/out --settle 0 --format pdf --set originals.done=in/done --set originals.failed=in/failed"
        try desk.write("in/bad.pdf", "")
        for number in 0...1 {
            try desk.scan("in/box/scan.tif", [number])
            #expect(try desk.attempt(run).status == 1 - number)
        }
        #expect(try desk.run("\(run) 2>&1") == "")
        #expect(
            try desk.files("in").filter { !$0.hasPrefix("out/") } == [
                "done/box/scan-2.tif", "done/box/scan.tif", "failed/bad.pdf",
            ])
        #expect(try desk.files("in/out").count == 2)
    }

    @Test func inputsOutputsAndOriginalsMayBeOnDifferentFileSystems() throws {
        try desk.scan("in/scan.tif")
        let kept = try desk.run(
            """
            far=$(mktemp -d -p /dev/shm); trap 'rm -r $far' EXIT; touch -d @1500000000 in/scan.tif; cp in/scan.tif copy
            platen run in -o $far/scan.pdf --set originals.done=$far/done; cmp copy $far/done/scan.tif
            stat -c %Y $far/scan.pdf $far/done/scan.tif; ls -A $far
            """)
        #expect(kept == "1500000000\n1500000000\ndone\nscan.pdf")
        #expect(try desk.files("in") == [])
    }

    @Test(arguments: ["-o out --format txt,json", "-o out --set ingest.pages=1", "-o -", "--in-place"])
    func deletingIsRefusedUnlessThePagesAreKept(options: String) throws {
        try desk.scan("in/scan.tif")
        #expect(try desk.attempt("platen run in --settle 0 --set originals.done=delete \(options)").status == 2)
        #expect(try desk.run("find . -mindepth 1") == "./in\n./in/scan.tif")
    }

    @Test func aYoungFileIsLeftToTheNextRunAndAFutureOneNotForEver() throws {
        let run = "platen run in -o out --set originals.done=delete"
        for name in ["young", "old", "future"] { try desk.scan("in/\(name).tif") }
        try desk.run("touch -d '1 minute ago' in/old.tif; touch -d tomorrow in/future.tif; \(run)")
        #expect(try desk.files("in") == ["future.tif", "young.tif"])
        #expect(try desk.status().waiting.count == 2)
        try desk.wait(for: "the rest") { try desk.run("\(run) --settle 0.5; ls in").isEmpty }
        #expect(try desk.status().done == 3)
        #expect(try desk.status().waiting.isEmpty)
    }

    @Test func anOriginalIsNotDeletedOnTheStrengthOfAnOutputThatIsGone() throws {
        try desk.scan("in/scan.tif")
        try desk.run(
            "platen run in -o out; rm out/scan.pdf; platen run in -o out --settle 0 --set originals.done=delete")
        #expect(try desk.files("in") == [])
        try desk.expectSearchable("out/scan.pdf")
    }

    @Test func aFileThatAWriterHoldsOpenIsLeftAlone() throws {
        let run = "platen run in -o out --settle 0 --set originals.done=delete"
        try desk.scan("in/scan.tif")
        try desk.run("exec 3>>in/scan.tif; \(run) 3>&-")
        #expect(try desk.files() == [])
        #expect(try desk.status().waiting.first?["reason"]?.contains("open") == true)
        #expect(try desk.run("exec 3<in/scan.tif; \(run); ls in") == "")
    }

    @Test func aFileThatAWriterOpensWhileItIsReadStays() throws {
        try desk.scan("in/scan.tif", 0..<6)
        let process = try desk.start("platen run in -o out -j 1 --settle 0 --set originals.done=delete")
        try desk.wait(for: "a page") { try !desk.spooledPages().isEmpty }
        let writer = try File(updating: desk["in/scan.tif"])
        #expect(process.wait().status == 0)
        #expect(try desk.files("in") == ["scan.tif"])
        try writer.close()
    }

    @Test func aMovedLinkStillLeadsToItsScan() throws {
        try desk.scan("store/a.tif")
        try desk.run(
            "mkdir in; ln -s ../store/a.tif in; platen run in -o out --settle 0 --set originals.done=deep/er/filed")
        #expect(try desk.run("cmp store/a.tif deep/er/filed/a.tif; ls -A in") == "")
    }

    @Test func aLinkToAnotherInputIsMovedAsACopy() throws {
        try desk.scan("in/z.tif")
        try desk.run("ln -s z.tif in/a.tif; platen run in -o out --settle 0 --exclude z.tif --set originals.done=done")
        try desk.run("platen run in -o out --settle 0 --set originals.done=done; cmp done/a.tif done/z.tif")
    }

    @Test func aMergedFolderWithALinkThatLeadsNowhereStays() throws {
        try desk.scan("in/box/1.tif")
        let outcome = try desk.attempt(
            "ln -s gone.tif in/box/2.tif; platen run in -o out --settle 0 --set export.merge=true --set originals.done=delete"
        )
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains("in/box/2.tif"))
        #expect(try desk.files() == [])
        #expect(try desk.files("in") == ["box/1.tif"])
    }

    @Test func aTIFFThatEndsInItsLastDirectoryIsNotWhole() throws {
        try desk.scan("whole.tif", [0, 1])
        let outcome = try desk.attempt(
            """
            mkdir in; last=$(tiffdump whole.tif | sed -n 's/^Directory 1: offset \\([0-9]*\\).*/\\1/p')
            for cut in 0 1 40; do head -c $((last + cut)) whole.tif > in/$cut.tif; done
            platen run in -o out --settle 0 --set originals.done=delete
            """)
        #expect(outcome.status == 1)
        #expect(try desk.files() == [])
        #expect(try desk.files("in").count == 3)
    }

    @Test func aFileThatChangesWhileItIsReadIsReadAgain() throws {
        try desk.scan("in/scan.tif", (0..<12).map { $0 % 6 })
        try desk.scan("new.tif", [3])
        let process = try desk.start("platen run in -o out -j 1 --settle 0 --format pdf --set originals.done=delete")
        try desk.wait(for: "a page") { try !desk.spooledPages().isEmpty }
        try desk.run("cp new.tif in/scan.tif")
        #expect(process.wait().status == 0)
        #expect(try desk.files() == ["scan.pdf"])
        try desk.expectSearchable("out/scan.pdf", [3])
    }

    /// `PLATEN_KILLS=200` makes it thorough.
    @Test func killingARunAtAnyMomentLosesNoScanDoublesNoneAndShowsNoBrokenFile() throws {
        let run = "platen run in -o out --settle 0 --set originals.done=delete"
        var random = SeededGenerator(seed: 11)
        var kills = 0
        var round = 0
        while kills < Host.variable("PLATEN_KILLS").flatMap({ Int($0) }) ?? 8 {
            round += 1
            try desk.run("rm -rf in out")
            let documents = ["a": [0], "b": [1, 2], "copy": [0], "sub/a": [3]]
            for (name, pages) in documents { try desk.scan("in/\(name).tif", pages) }
            while try !desk.files("in").isEmpty {
                let process = try desk.start(run)
                // Half of the kills aim at the few milliseconds in which a document is published.
                if Bool.random(using: &random) {
                    while process.poll() == nil, !isPublishing() { usleep(200) }
                    usleep(.random(in: 0...8000, using: &random))
                } else {
                    usleep(.random(in: 0...700_000, using: &random))
                }
                process.send(SIGKILL)
                if process.wait() == .signalled(SIGKILL) { kills += 1 }
                for name in documents.keys {
                    #expect(desk["in/\(name).tif"].exists || desk["out/\(name).pdf"].exists, "round \(round)")
                }
                for name in try desk.files() {
                    if name.hasSuffix(".pdf") { try desk.run("qpdf --check out/\(name)") }
                    if name.hasSuffix(".json") { _ = try desk.result("out/" + name) }
                }
            }
            try desk.run(run)
            #expect(
                try desk.files() == documents.keys.flatMap { [$0 + ".json", $0 + ".pdf", $0 + ".txt"] }.sorted(),
                "round \(round)")
            for (name, pages) in documents { try desk.expectSearchable("out/\(name).pdf", pages) }
            #expect(try desk.status().done == documents.count)
            #expect(try desk.files("out/.platen/work") == [])
        }
    }

    private func isPublishing() -> Bool {
        let work = desk["out/.platen/work/1-of-1"]
        return ((try? work.names()) ?? []).contains { work.appending($0).appending("staged-0-json").exists }
    }
}
