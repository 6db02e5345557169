import Glibc
import PlatenModel
import PlatenStore
import PlatenSystem
import Testing

@testable import Platen
@testable import TestSupport

@Suite struct WorkerTests {
    /// Runs three pages through workers that die when they are asked to read the second, so many times.
    private func run(crashes: Int, in desk: Desk) async throws -> Summary {
        try desk.scan("in/scan.tif", 0..<3)
        try desk.write(
            "worker",
            """
            #!/bin/bash
            cd '\(desk.path)'
            coproc real { exec '\(Desk.binary)' "$@"; }
            while IFS= read -r job; do
                if [[ $job == *'"number":2,'* && $job != *'"failure"'* ]]; then
                    echo $$ >> attempts
                    (($(wc -l < attempts) <= \(crashes))) && kill -KILL $$
                fi
                printf '%s\\n' "$job" >&"${real[1]}"
                IFS= read -r reply <&"${real[0]}"
                printf '%s\\n' "$reply"
            done
            """)
        try desk.run("chmod +x worker")
        var batch = Batch(inputs: [desk["in"]], output: .folder(desk["out"]))
        batch.workers = .processes(of: desk["worker"])
        return try await batch.run()
    }

    @Test(arguments: ["scan.tif", "scan.pdf"]) func aPageThatItsFileNoLongerHasIsAnErrorAndNoCrash(name: String) throws
    {
        let desk = Desk()
        try desk.scan("scan.tif")
        try desk.write("scan.pdf", PDFDraft())
        let path = desk[name]
        let spool = Spool(folder: desk.path)
        let pipeline = Pipeline()
        let text = TextJob(path: path, numbers: [0: 1, 1: 2], spool: spool, pipeline: pipeline)
        #expect(throws: PlatenError.lostPages) { try text.perform(in: WorkerContext()) }
        for failure in [nil, "it took too long"] {
            let page = PageJob(
                path: path, index: 1, number: 2, isPDF: name == "scan.pdf", spool: spool, pipeline: pipeline,
                failure: failure)
            #expect(throws: PlatenError.lostPages) { try page.perform(in: WorkerContext()) }
        }
    }

    @Test func aPageThatCrashesItsWorkerIsTriedOnceMore() async throws {
        let desk = Desk()
        #expect(try await run(crashes: 1, in: desk).done == 1)
        try desk.expectSearchable("out/scan.pdf", [0, 1, 2])
    }

    @Test func aPageThatCrashesTwiceGoesInWithoutText() async throws {
        let desk = Desk()
        #expect(try await run(crashes: 9, in: desk).failed == 1)
        #expect(try desk.run("sort -u attempts | wc -l") == "2")
        let result = try desk.result("out/scan.json")
        #expect(result.pages.map(\.lines.isEmpty) == [false, true, false])
        #expect(result.warnings.first?.hasPrefix("page 2 has no text, because its worker crashed") == true)
        #expect(try desk.render("out/scan.pdf", page: 2).inkCount > 500)
    }

    @Test(arguments: ["limits.page_seconds=0.001", "limits.worker_megabytes=1"])
    func aPagePastItsLimitGoesInWithoutTextUntilItIsRetried(limit: String) throws {
        let desk = Desk()
        try desk.scan("in/image.tif")
        try desk.write("in/document.pdf", PDFDraft())
        let run = try desk.attempt("platen run in -o out -j 1 --settle 0 --set \(limit) --set originals.done=delete")
        #expect(run.status == 1)
        #expect(run.errors.contains(limit.prefix { $0 != "=" }))
        #expect(try desk.files("in").count == 2)
        #expect(try desk.status().failed.count == 2)
        #expect(try desk.run("pdftotext out/image.pdf -; pdftotext out/document.pdf -") == "")
        #expect(try desk.render("out/image.pdf").inkCount > 500)
        try desk.run("platen run in -o out --retry-failed")
        for name in ["image", "document"] { try desk.expectSearchable("out/\(name).pdf") }
        #expect(try desk.files().count == 6)
        #expect(try desk.status().failed.isEmpty)
    }

    @Test(arguments: [SIGINT, SIGTERM, SIGKILL])
    func anInterruptedRunLeavesNothingAndGoesOnWhereItStopped(signal: Int32) throws {
        let desk = Desk()
        try desk.scan("scan.tif", (0..<16).map { $0 % 6 })
        let process = try desk.start("platen run scan.tif -o out -j 1")
        try desk.wait(for: "a page") { try desk.spooledPages().count >= 2 }
        let workers = try desk.workers(of: process)
        process.send(signal)
        #expect(process.wait().status == 128 + Int(signal))
        try desk.wait(for: "the workers' end") {
            try workers.allSatisfy { try FilePath("/proc/\($0)/exe").resolved() != Desk.binary.resolved() }
        }
        #expect(!workers.isEmpty)
        #expect(try desk.files() == [])
        // A word is changed in a finished page. It reaches the output only if that page is not read again.
        try desk.run("sed -i s/orchard/RESUMED/g out/.platen/work/*/*/1.page; platen run scan.tif -o out")
        #expect(desk.text("out/scan.txt").hasPrefix("The RESUMED"))
        #expect(try desk.result("out/scan.json").pages.count == 16)
        #expect(try desk.spooledPages() == [])
    }

    @Test func aCancelledWaitAtTheGateEndsAndTakesNoPermit() async throws {
        let gate = AsyncSemaphore(permits: 0)
        let cancelled = Task { try await gate.wait() }
        cancelled.cancel()
        await #expect(throws: CancellationError.self) { try await cancelled.value }
        gate.signal()
        try await gate.wait(isUrgent: true)
    }
}
