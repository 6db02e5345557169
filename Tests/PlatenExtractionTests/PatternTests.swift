import Testing

@testable import TestSupport

@Suite struct PatternTests {
    @Test func aPatternThatBacktracksIsGivenUpAndTheOtherRulesStillApply() throws {
        let desk = Desk()
        try desk.scan("a.png")
        try desk.write(
            "rules.yaml",
            #"""
            classify:
              tags:
                urgent: {patterns: ['(\w+\s?)+ overdue']}
                worded: {patterns: ['\w+ \w+']}
            extract:
              fields:
                debt: {pattern: '(\w+\s?)+ overdue'}
                opening: {pattern: '^\w+'}
            """#)
        let log = try desk.run("platen run a.png -o out -p rules.yaml 2>&1")
        let result = try desk.result("out/a.json")
        #expect(result.tags == ["worded"])
        #expect(result.fields["opening"]?.value.lowercased() == words(Pages[0].text).first)
        for rule in ["urgent", "debt"] {
            #expect(result.warnings.count { $0.contains("of `\(rule)` took too long") } == 1)
        }
        #expect(log.contains("took too long"))
        try desk.expectSearchable("out/a.pdf")
    }

    @Test func aPatternThatBacktracksOnABarcodeIsGivenUp() throws {
        let desk = Desk()
        try desk.write("rules.yaml", #"classify: {tags: {order: {barcodes: '(\w+-?)+!'}}}"#)
        try desk.run(
            """
            zint --barcode=QRCODE --scale=4 --whitesp=8 --vwhitesp=8 --output=a.png --data=\(String(repeating: "A", count: 60))
            platen run a.png -o out -p rules.yaml
            """)
        #expect(try desk.result("out/a.json").warnings.contains { $0.contains("of `order` took too long") })
    }
}
