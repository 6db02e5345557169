import PlatenModel
import Testing

@testable import Platen
@testable import PlatenStore
@testable import TestSupport

@Suite struct SettingsHashTests {
    /// With every key written out, it owes nothing to today's defaults.
    private let released = Desk.repository.appending("Tests/Releases/1.0.0")

    @Test func aPipelineHasTheHashesThatItHadWhenItsResultsWereStored() throws {
        let pipeline = try Pipeline(loading: released.appending("pipeline.yaml"))
        var stored: Set<[String]> = []
        try StateFolder(in: released.appending("out")).results.forEachResult { result, _ in
            stored.insert([result.readingHash, result.settingsHash])
        }
        #expect(stored == [[pipeline.readingHash(), pipeline.settingsHash()]])
    }

    @Test func theBaselinesHaveTheHashOfTheFirstDefaultPipeline() throws {
        var pipeline = Pipeline()
        for (key, value) in Setting.baselines { try pipeline.set(key, to: value) }
        #expect(pipeline.settingsHash() == "4355a46b19d348dc")
    }

    @Test func eachKeyThatIsHashedHasABaseline() {
        #expect(Set(Setting.all.filter { $0.effect != .handling }.map(\.key)) == Set(Setting.baselines.keys))
    }
}
