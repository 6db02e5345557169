import PlatenModel
import Testing

@testable import Platen

@Suite struct TrialTests {
    @Test func trialsTakeTheirShareUntilTheyExpire() throws {
        let day = try #require(Day(iso: "2031-03-25"))
        let later = try #require(Day(iso: "2031-03-26"))
        func node(_ entries: [(String, SettingNode.Content)]) -> SettingNode.Content {
            .map(entries.map { ($0, 1, SettingNode($1)) })
        }
        let items = [("a", "10", day), ("b", "30%", later)].map {
            SettingNode(
                node([
                    ("name", .text($0)), ("percent", .text($1)), ("until", .text("\($2)")),
                    ("set", node([("enhance.deskew", .text("no"))])),
                ]))
        }
        let trials = try ValueSyntax<[Trial]>.trials.read(SettingNode(.list(items)), "")
        let hashes = (0..<1000).map { ($0 * 4_294_967 + 9).padded(to: 8, radix: 16) }
        let before = hashes.map { trials.trial(for: $0, on: day)?.name }
        let after = hashes.map { trials.trial(for: $0, on: later)?.name }
        #expect(abs(before.count { $0 == "a" } - 100) <= 1)
        #expect(abs(before.count { $0 == "b" } - 300) <= 1)
        #expect(after == before.map { $0 == "a" ? nil : $0 })
    }
}
