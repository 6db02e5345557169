import Testing

@testable import PlatenSystem

@Suite struct ProcessTests {
    @Test func aCommandGivesItsOutputItsErrorsAndItsStatus() throws {
        let outcome = try Command(["sh", "-c", "printf out; printf err >&2; exit 3"]).run()
        #expect(outcome.output == Array("out".utf8))
        #expect(outcome.errors == "err")
        #expect(outcome.terminationStatus == .exited(3))
    }

    @Test func onlyTheStartOfEndlessErrorsIsKept() throws {
        let outcome = try Command(["sh", "-c", "head -c 200000 /dev/zero >&2"]).run()
        #expect(outcome.errors.utf8.count == 65536)
        #expect(outcome.succeeded)
    }

    @Test func aCommandIsKilledOnRequest() throws {
        let outcome = try Command(["sleep", "infinity"]).run { true }
        #expect(outcome.wasStopped)
        #expect(outcome.terminationStatus == .signalled(9))
    }

    @Test func aMissingProgramIsAnError() {
        let error = #expect(throws: SystemError.self) { try Command(["/nonexistent/program"]).run() }
        #expect(error?.isAbsence == true)
    }

    @Test func aChannelAnswersUntilItsChildHasGone() throws {
        let script = #"read line; echo "$GREETING $line"; read line"#
        var channel = try ChildProcessChannel(
            ["sh", "-c", script].map { Array($0.utf8) }, variables: ["GREETING": "hello"])
        let line = Array("there\n".utf8)
        #expect(try channel.ask(line, every: .seconds(1)) {} == Array("hello there".utf8))
        #expect(try channel.ask(line, every: .seconds(1)) {} == nil)
    }

    @Test func aQuotaIsRoundedUpToWholeCores() {
        #expect(Host.cores(inQuota: ["150000", "100000"]) == 2)
        #expect(Host.cores(inQuota: ["max", "100000"]) == nil)
        #expect(Host.cores(inQuota: ["-1", "100000"]) == nil)
    }
}
