import Platen
import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct PipelineMutationTests {
    @Test func noPipelineBreaksItsLoader() throws {
        let desk = Desk()
        let counts = try mutate(Array(Pipeline().yaml.utf8), rounds: 500) { bytes in
            try desk["p.yaml"].write(bytes)
            _ = try Pipeline(loading: desk["p.yaml"])
        }
        #expect(counts.accepted > 0)
        #expect(counts.refused > 0)
    }
}
