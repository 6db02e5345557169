import PlatenSystem
import Testing

@testable import Platen
@testable import TestSupport

/// Pipelines as people type them.
@Suite struct TypedPipelineTests {
    private let desk = Desk()

    private func load(_ text: String) throws -> Pipeline {
        try desk.write("p.yaml", text)
        return try Pipeline(loading: desk["p.yaml"])
    }

    @Test(arguments: [
        ("originals:\n  done: no", "p.yaml:2", "taken as `keep`"),
        ("originals: {failed: Yes}", "p.yaml:1", "a folder called `Yes`"),
        ("originals:\n  done: $PLATEN_UNSET/done", "p.yaml:2", "PLATEN_UNSET is not set"),
        ("classify:\n  tags:\n    fuel: diesel, petrol", "p.yaml:3", "write [diesel, petrol]"),
        ("classify:\n  tags:\n    fuel:\n      none: oil, gas\n      words: fuel", "p.yaml:4", "write [oil, gas]"),
        ("extract:\n  fields:\n    order: Order no, PO", "p.yaml:3", "write [Order no, PO]"),
        ("classify:\n  tags:\n    fruit:\n      - apple; pear", "p.yaml:4", "write [apple, pear]"),
        ("classify: {tags: {fruit: [appl*]}}", "p.yaml:1", "stands for nothing"),
        (#"classify: {tags: {fruit: {patterns: ["\bapple"]}}}"#, "p.yaml:1", "backspace"),
        ("classify: {tags: {fruit: {patterns: [/apple/i]}}}", "p.yaml:1", "slashes"),
        ("originals: {done: remove}", "p.yaml:1", "a folder called `remove`"),
        ("originals:\n  done: filed/{year}", "p.yaml:2", "plain path"),
        ("originals:\n  done: smb://nas/scans", "p.yaml:2", "plain path"),
        ("export: {name: '~/docs/{stem}'}", "p.yaml:1", "puts `~`"),
        ("export:\n  name: '{date}.PDF'", "p.yaml:2", "taken as `{date}`"),
    ])
    func aDoubtfulValueLoadsWithAWarning(text: String, place: String, words: String) throws {
        let pipeline = try load(text)
        #expect(pipeline.warnings.all.map(\.path.name.description) == [place])
        #expect(pipeline.warnings.all.first?.text.contains(words) == true)
        #expect(try load(pipeline.yaml) == pipeline)
    }

    @Test(
        arguments: [
            "originals: {done: ./no}", "originals: {done: ./$HOME}", "classify: {tags: {acme: ['Acme, Inc.']}}",
            "export: {name: '{stem}.final'}", "originals: {done: /mnt/share$/done}",
        ] + BuiltInPipeline.all.map { "extends: \($0.name)" })
    func aClearValueHasNoWarning(text: String) throws {
        #expect(try load(text).warnings.all.isEmpty)
    }

    @Test func assistMayBeSwitchedOnAndOff() throws {
        #expect(try load("assist: yes").assist.isOn)
        #expect(try !load("assist: no").assist.isOn)
    }

    @Test func aKeyThatIsSetAgainLosesItsWarning() throws {
        var pipeline = try load("originals: {done: no}")
        try pipeline.set("originals.done", to: "keep")
        #expect(pipeline.warnings.all.isEmpty)
    }

    @Test(arguments: ["$HOME/done", "${HOME}/done", "~/done"]) func aPathMayStartAtHome(path: String) throws {
        let home = FilePath(try #require(Host.variable("HOME")))
        #expect(try load("originals:\n  done: \(path)").originals.done == .move(to: home.appending("done")))
    }

    @Test(arguments: [
        ("de", "deu"), ("German", "deu"), ("ger", "deu"), ("DEU", "deu"), ("de_CH", "deu"), ("pt-BR", "por"),
        ("zh-TW", "chi_tra"), ("chi-sim", "chi_sim"), ("no", "nor"), ("deu_own", "deu_own"),
    ])
    func aLanguageMayBeNamedAsElsewhere(typed: String, code: String) throws {
        #expect(try load("languages: [\(typed)]").languages == [code])
    }

    @Test func onlyAPackageThatExistsIsRecommended() throws {
        try desk.scan("scan.tif")
        #expect(try desk.attempt("platen run scan.tif -o out -l yo").errors.contains("apt install tesseract-ocr-yor`"))
        #expect(try !desk.attempt("platen run scan.tif -o out -l elvish").errors.contains("apt install"))
        try desk.write("p.yaml", "languages: [elvish]")
        #expect(try desk.run("platen pipelines check p.yaml 2>&1").contains("`elvish` is not installed"))
    }

    @Test(arguments: [
        ("export:\n  name: {date} {merchant}", "starts with a brace"), ("export:\n  name: {year}/{stem}", "in quotes"),
        ("export:\n\tpdfa: true", "not tabs"), (#"ingest: {separator_text: "A\d"}"#, "single quotes"),
    ])
    func yamlThatIsNotValidIsBlamedOnItsCause(text: String, remedy: String) {
        let error = #expect(throws: PlatenError.self) { try load(text) }
        #expect(error?.remedy.contains(remedy) == true)
    }

    @Test func aRunWarnsOnlyWhileItHasWork() throws {
        try desk.scan("in/scan.tif")
        try desk.write("p.yaml", "originals: {done: no}\nexport: {name: '{stem}.pdf', formats: pdf}")
        #expect(try desk.run("platen run in -o out -p p.yaml 2>&1").contains("warning: p.yaml:1: `originals.done`"))
        #expect(try desk.files() == ["scan.pdf"])
        #expect(try desk.files("in") == ["scan.tif"])
        #expect(try desk.run("platen run in -o out -p p.yaml 2>&1") == "")
    }
}
