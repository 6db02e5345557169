import Glibc
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct LedgerTests {
    private let desk = Desk()
    private let run = "platen run in -o out"

    /// Processes one scan, and then changes a word in its stored result. Whatever is made from that result, and
    /// not from a second reading, has the changed word.
    init() throws {
        try desk.scan("in/scan.tif")
        try desk.run("\(run); sed -i s/orchard/STORED/g out/.platen/results/*/*")
    }

    private func isSilent(_ script: String) throws -> Bool { try desk.run("exec 2>&1; \(script)") == "" }

    @Test func aSecondRunDoesNothingAndDoesNotEvenReadTheFile() throws {
        let spoil =
            "touch -r in/scan.tif time; dd if=/dev/zero of=in/scan.tif bs=99 count=1 conv=notrunc status=none; touch -r time in/scan.tif"
        #expect(try isSilent("\(spoil); \(run)"))
    }

    @Test func inputsThatEndTogetherAreAllListedOnce() throws {
        try desk.run("for n in $(seq 24); do (cat in/scan.tif; echo $n) > in/$n.tif; done; \(run) -j 12")
        let counts = "SELECT count(*) FROM inputs; SELECT count(*) FROM volumes; SELECT count(*) FROM pages"
        #expect(try desk.run("sqlite3 out/.platen/ledger.sqlite '\(counts)' | xargs") == "25 25 25")
        #expect(try isSilent(run))
    }

    @Test func aTouchedFileIsKnownByItsContent() throws {
        #expect(try isSilent("touch -d yesterday in/scan.tif; \(run)"))
    }

    @Test func aCopyGetsItsOutputWithoutASecondReading() throws {
        try desk.run("cp in/scan.tif in/copy.tif; \(run)")
        #expect(try desk.run("pdftotext out/copy.pdf -").contains("STORED"))
        #expect(try desk.result("out/copy.json").source.path == "in/copy.tif")
    }

    @Test func aFurtherFormatIsMadeFromTheStoredResult() throws {
        try desk.run("rm out/scan.pdf; \(run) --format pdf,hocr,png")
        #expect(desk.text("out/scan.hocr").contains("STORED"))
        #expect(try desk.files() == ["scan.hocr", "scan.json", "scan.png", "scan.txt"])
    }

    @Test func anOutputThatWasTakenAwayStaysAwayUntilItIsAskedFor() throws {
        #expect(try isSilent("rm out/scan.pdf; \(run); chmod 600 in/scan.tif; \(run); test ! -e out/scan.pdf"))
        #expect(try desk.run("\(run) --restore-missing; pdftotext out/scan.pdf -").contains("STORED"))
    }

    @Test func aFileThatIsDroppedInAnewIsANewRequest() throws {
        try desk.run("rm out/scan.*; cp -p in/scan.tif copy; mv copy in/scan.tif; \(run)")
        #expect(try desk.files() == ["scan.json", "scan.pdf", "scan.txt"])
    }

    @Test func aChangedSettingRedoesNothingUnasked() throws {
        #expect(try desk.run("\(run) -p archive 2>&1").contains("1 of them outdated"))
        #expect(try desk.status().outdated == 1)
        #expect(!desk.text("out/scan.pdf").contains("pdfaid"))
        try desk.run("\(run) -p archive --force")
        #expect(try desk.status().outdated == 0)
        #expect(desk.text("out/scan.pdf").contains("pdfaid"))
        #expect(try desk.files().count == 3)
        #expect(!desk.text("out/scan.txt").contains("STORED"))
    }

    @Test func aFilesOwnFaultIsNotRetriedUntilItChangesOrIsAskedFor() throws {
        try desk.write("in/bad.tif", "")
        #expect(try [run, run, run + " --retry-failed"].map { try desk.attempt($0).status } == [1, 0, 1])
        #expect(try desk.run("platen status out").contains("bad.tif: the file is empty"))
        try desk.scan("in/bad.tif", [1])
        try desk.run(run)
        #expect(try desk.status().failed.isEmpty)
        #expect(try desk.status().done == 2)
    }

    @Test func aFullDiskStopsTheRunAndIsNotHeldAgainstTheFile() throws {
        try desk.write("in/large.pdf", PDFDraft(raster: Pages[1].raster.aged(grain: 20)))
        try desk.run("for number in {1..9}; do cp in/large.pdf in/large$number.pdf; done")
        // A limit on the size of files fails writes as a full disk does. It would fail coverage's counters too.
        let full = try desk.attempt("unset LLVM_PROFILE_FILE; ulimit -f 100; \(run)")
        #expect(full.status == 3, "\(full.errors)")
        #expect(try desk.status().failed.isEmpty)
        #expect(try desk.files().count == 3)
        try desk.run(run)
        try desk.expectSearchable("out/large.pdf", [1])
    }

    @Test(arguments: [
        "rm out/.platen/ledger.sqlite", "echo rubbish > out/.platen/ledger.sqlite",
        "truncate -s 5000 out/.platen/ledger.sqlite",
        "dd if=/dev/zero of=out/.platen/ledger.sqlite bs=4096 seek=1 count=1 conv=notrunc status=none",
    ])
    func aDamagedLedgerIsRebuiltFromTheStoredResults(damage: String) throws {
        try desk.run("rm out/scan.txt; \(damage)")
        #expect(try desk.status().done == 1)
        #expect(try isSilent(run))
        #expect(try desk.files() == ["scan.json", "scan.pdf"])
        #expect(try desk.run("platen doctor out").contains("sound, with 1 document"))
    }

    @Test func aLedgerOfALaterVersionIsLeftAlone() throws {
        let attempt = try desk.attempt("sqlite3 out/.platen/ledger.sqlite 'PRAGMA user_version = 99'; \(run)")
        #expect(attempt.status == 3)
        #expect(attempt.errors.contains("upgrade"))
    }

    @Test(arguments: ["in/scan.tif", "out/scan.pdf", "in"])
    func aForgottenDocumentIsReadAgain(path: String) throws {
        try desk.run("platen forget out \(path)")
        #expect(try desk.status().done == 0)
        #expect(try desk.files("out/.platen/results") == [])
        #expect(try desk.files().count == 3)
        #expect(!desk.text("out/.platen/ledger.sqlite").contains("rchard"))
        #expect(try desk.attempt("platen forget out \(path)").status == 2)
        #expect(try desk.run("\(run) 2>&1").contains("1 document done"))
        #expect(try desk.files().count == 3)
    }

    @Test func aDryRunSaysWhatItWouldDoAndTouchesNothing() throws {
        try desk.scan("in/new.tif", [1])
        let snapshot = "find . -printf '%p %T@\\n' | sort"
        let before = try desk.run(snapshot)
        #expect(try desk.run("\(run) --dry-run") == "in/new.tif")
        #expect(try desk.run("platen run in -o elsewhere --dry-run") == "in/new.tif\nin/scan.tif")
        #expect(try desk.run(snapshot) == before)
    }

    @Test func onlyDifferentShardsOfOneCountRunTogetherAndADeadRunHoldsNothing() throws {
        let holder = try desk.start("platen watch in -o out --shard 1/2")
        try desk.wait(for: "the watcher") { desk.text("log").contains("watching") }
        #expect(
            try ["1/1", "1/2", "2/3", "2/2"].map { try desk.attempt("\(run) --shard \($0)").status } == [75, 75, 75, 0])
        holder.send(SIGKILL)
        _ = holder.wait()
        #expect(try desk.attempt(run).status == 0)
    }

    @Test func shardsUnderGNUParallelShareAFolderAndLaterRunsSeeTheirWork() throws {
        for number in 1...8 { try desk.scan("in/box/\(number).tif", [number]) }
        let recipe = "parallel --will-cite platen run in -o out --jobs 1 --shard {}/3 ::: 1 2 3"
        let counts = try desk.run("\(recipe) 2>&1").matches(of: /(\d) documents? done/).map { Int($0.1)! }
        #expect(counts.count > 1)
        #expect(counts.reduce(0, +) == 8)
        #expect(
            try isSilent(
                "rm out/box/1.pdf; \(run); SLURM_ARRAY_TASK_ID=1 \(run) --shard auto/2; JOB_COMPLETION_INDEX=0 \(run) --shard auto/2"
            ))
        #expect(try desk.status().done == 9)
        #expect(try desk.files().count == 26)
    }
}
