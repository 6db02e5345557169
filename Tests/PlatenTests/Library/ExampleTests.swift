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

    @Test func everyExampleInTheManualAndInADocCommentIsCompiled() throws {
        func code(_ text: some StringProtocol) -> String {
            text.split(separator: "\n").map { String($0.trimmed.trimmingPrefix("///")).trimmed }
                .filter { !$0.isEmpty }.joined(separator: "\n")
        }
        let desk = Desk()
        let compiled = code(
            try desk.run(
                "cd '\(Desk.repository)/Tests'; cat Examples/*.swift PlatenTests/Library/PackageExamples.swift"))
        let prose = try desk.run(
            "cd '\(Desk.repository)'; cat README.md docs/library.md $(find Sources -name '*.swift')")
        let examples = prose.split(separator: "```swift").dropFirst().map { code($0.split(separator: "```")[0]) }
        #expect(examples.count > 10)
        for example in examples { #expect(compiled.contains(example)) }
    }
}
