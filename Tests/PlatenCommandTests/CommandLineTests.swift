import Foundation
import PlatenSystem
import Testing

@testable import PlatenCommand
@testable import PlatenModel
@testable import TestSupport

@Suite struct CommandLineTests {
    @Test(.enabled(if: (try? Desk().attempt("unshare -rm mount -t tmpfs none /proc").status) == 0))
    func aChrootWithoutProcIsToldWhatItLacks() throws {
        let run = try Desk().attempt("unshare -rm sh -ec 'mount -t tmpfs none /proc; platen run in -o out'")
        #expect(run.status == 3)
        #expect(run.errors.contains("mount -t proc proc /proc"))
    }

    @Test(arguments: [
        ("rnu in", 2, "did you mean `run`?"), ("run in -o out --forse", 2, "did you mean `--force`?"),
        ("run in", 2, "no output"),
        ("run nothing -o out", 2, "nothing: there is no such file"), ("run in -o in", 2, "--in-place"),
        ("run in -o out -j 0", 2, "--jobs"), ("run in -o out --shard 3/2", 2, "K/N"),
        ("run in -o out --shard auto/2", 2, "SLURM"),
        ("run in -o out --set enhance.deskew", 2, "KEY=VALUE"),
        ("run in -o out --format=pdf,text", 2, "did you mean `txt`?"),
        ("run in -o out -p archiv", 2, "did you mean `archive`?"), ("watch in/scan.tif -o out", 2, "only folders"),
        ("status in", 2, "not an output folder"), ("run in -o out -l eng+xyz", 3, "apt search tesseract-ocr-"),
        ("run in -o in/scan.tif/out", 3, "cannot make this folder"),
    ])
    func aMistakeIsOneLineAndTouchesNothing(arguments: String, status: Int, advice: String) throws {
        let desk = Desk()
        try desk.scan("in/scan.tif")
        let run = try desk.attempt("platen \(arguments)")
        #expect(run.status == status)
        #expect(run.output.isEmpty)
        #expect(run.errors.hasPrefix("platen: error: "))
        #expect(
            run.errors.contains(advice)
                && run.errors.count(where: \.isNewline) == 1, "\(run.errors)")
        #expect(try desk.run("find . -mindepth 1") == "./in\n./in/scan.tif")
    }

    @Test func helpAndTheManualCoverEveryCommandAndOption() throws {
        let desk = Desk()
        let manual = try desk.run("cat '\(Desk.repository)/docs/commands.md'")
        for command in Subcommand.all {
            let help = try desk.run("platen \(command.name) --help")
            #expect(manual.contains("platen \(command.name)"))
            let spellings = command.options.map(\.spelling)
            #expect(spellings.filter { !help.contains($0) } == [])
            // OCRmyPDF's options have a guide of their own.
            if command.name != OCRmyPDF.name { #expect(spellings.filter { !manual.contains($0) } == []) }
        }
    }

    @Test func bashCompletesOptions() throws {
        let script =
            "source <(platen completions bash); COMP_WORDS=(platen run --re); COMP_CWORD=2; _platen || :; echo ${COMPREPLY[@]}"
        #expect(try Desk().run(script) == "--retry-failed --restore-missing")
    }

    @Test func theDoctorSaysHowToMendAFault() throws {
        let desk = Desk()
        #expect(try !desk.run("platen doctor").contains("FAULT"))
        let run = try desk.attempt("echo junk > eng.traineddata; TESSDATA_PREFIX=. PATH=/nowhere \(Desk.binary) doctor")
        #expect(run.status == 3)
        #expect(
            run.output.contains("apt install poppler-utils")
                && run.output.contains("this model is damaged"))
    }

    @Test func theDoctorNamesTheKernelsAndAllReadAlike() throws {
        let desk = Desk()
        try desk.scan("a.png")
        #expect(try desk.run("PLATEN_KERNELS=portable platen doctor").contains("ok     kernels: portable, of "))
        #expect(try desk.attempt("PLATEN_KERNELS=abacus platen doctor").output.contains("FAULT  kernels"))
        try desk.run("platen run a.png -o one; PLATEN_KERNELS=portable platen run a.png -o other")
        #expect(desk.text("one/a.json") == desk.text("other/a.json"))
    }

    @Test func jsonProgressIsOneObjectALineAndEndsEachSession() throws {
        let desk = Desk()
        try desk.scan("in/scan.tif", 0..<3)
        try desk.write("in/bad.pdf", "")
        let objects = try desk.attempt("platen run in -o out --progress json").errors.split(separator: "\n").map {
            try JSONSerialization.jsonObject(with: Data($0.utf8)) as! [String: Any]
        }
        #expect(objects.filter { $0["error"] != nil }.map { $0["document"] as? String } == ["in/bad.pdf"])
        let sessions = Dictionary(grouping: objects.filter { $0["session"] != nil }) {
            $0["document"] as? String ?? "batch"
        }
        #expect(
            sessions.mapValues { $0.last!["state"] as! String } == [
                "batch": "failed", "in/scan.tif": "completed", "in/bad.pdf": "failed",
            ])
        let keys: Set = [
            "session", "state", "phase", "fraction", "step", "pagesDone", "pagesTotal", "secondsLeft", "elapsed",
        ]
        #expect(sessions["batch"]!.allSatisfy { Set($0.keys) == keys })
    }

    @Test func plainProgressHasASentenceAtEachQuarterAndNoControlCodes() throws {
        let desk = Desk()
        try desk.scan("scan.tif", 0..<6)
        let text = try desk.run("platen run scan.tif -o out --progress plain 2>&1")
        #expect(text.matches(of: /(\d+)% done/).map(\.1) == ["25", "50", "75", "100"])
        #expect(!text.contains("\u{1B}"))
        #expect(!text.contains("\r"))
    }

    @Test(arguments: [("", true), ("NO_COLOR=1", false)])
    func aTerminalGetsABar(setting: String, hasColor: Bool) throws {
        let desk = Desk()
        try desk.scan("scan.tif", 0..<3)
        let screen = try desk.run(
            "unset NO_COLOR; TERM=xterm \(setting) script -qec 'platen run scan.tif -o out' /dev/null")
        #expect(screen.contains("pages"))
        #expect(screen.contains("\u{1B}[J"))
        #expect(screen.contains("\u{1B}[32m") == hasColor)
    }

    @Test(arguments: [5, 20, 40, 120])
    func theDetailedBarFitsTheTerminalAndNoNameEscapesIt(columns: Int) {
        var display = BarDisplay(isDetailed: true, usesColor: false) { columns }
        var text = ""
        for (session, document) in [nil, "a/very/long/path/to/some/scan\n\u{1B}[2J.tif", "b.tif"].enumerated() {
            text = display.text(for: ProgressState(session: session, document: document, pagesTotal: 9))
        }
        let lines = text.split(separator: "\u{1B}[J")[1].split(separator: "\n")
        #expect(lines.count == 3)
        #expect(lines.allSatisfy { $0.count < columns && !$0.contains("\u{1B}") })
    }
}
