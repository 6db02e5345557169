import Glibc
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct HookTests {
    private let desk = Desk()

    private func run(done script: String) throws -> String {
        try desk.write("hook", "#!/bin/bash\n\(script)\n")
        try desk.run("chmod +x hook")
        return
            "platen run in -o out --format pdf --set 'hooks.done=[./hook, done]' --set 'hooks.failed=[./hook, failed]'"
    }

    @Test func hooksGetThePathsAndTheResult() throws {
        try desk.scan("in/a $(b).tif")
        try desk.write("in/bad.pdf", "")
        let run = try run(done: #"cat > $1.json; printf '%s\n' "${@:2}" >> $1.paths"#)
        #expect(try desk.attempt(run).status == 1)
        try desk.run(run)
        #expect(desk.text("done.paths") == "\(desk["in/a $(b).tif"])\n\(desk["out/a $(b).pdf"])\n")
        #expect(try desk.result("done.json").pages.count == 1)
        #expect(desk.text("failed.paths") == "\(desk["in/bad.pdf"])\n")
        #expect(desk.text("failed.json").contains("empty"))
    }

    @Test(arguments: [("exit 9", "exit status 9"), ("sleep 600", "time limit")])
    func aHookThatFailsIsCalledAgainByTheNextRun(script: String, reason: String) throws {
        try desk.scan("in/scan.tif")
        let first = try desk.attempt(run(done: script) + " --set hooks.seconds=0.5")
        #expect(first.status == 1)
        #expect(first.errors.contains(reason))
        let mended = try run(done: "echo called >> calls")
        #expect(try desk.run("\(mended); \(mended); cat calls") == "called")
    }

    @Test func aHookIsCalledAgainIfTheRunDiesDuringItThoughTheOriginalIsGone() throws {
        try desk.scan("in/scan.tif")
        let options = " --settle 0 --set originals.done=delete"
        #expect(try desk.attempt(run(done: "kill -KILL $PPID") + options).status == 137)
        #expect(try desk.files("in") == [])
        #expect(try desk.run(run(done: "echo called > calls") + options + "; cat calls") == "called")
    }
}
