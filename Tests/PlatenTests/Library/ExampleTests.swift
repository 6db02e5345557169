import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct ExampleTests {
    /// The package builds it too, with no access to anything that is not public.
    @Test func theManualsExampleRunsAPipelineAndFollowsIt() throws {
        let desk = Desk()
        try desk.scan("scans/letter.tif")
        let lines = try desk.run("'\(Host.executable.resolved().parent)/Example'").split(separator: "\n")
        #expect(lines.contains("scans/letter.tif is of the type text"))
        #expect(lines.contains("100%: done"))
        #expect(lines.last == "1 done, 0 failed")
        try desk.expectSearchable("out/letter.pdf")
    }
}
