import PlatenImaging
import PlatenModel

extension Glyphs {
    private static let samplesAtMost = 12
    private static let lettersInSample = 20

    /// The boxes of some short stretches of text, from different parts of a page that is straight.
    var sampleLines: [Box] {
        let longest = runs.filter { $0.count >= 3 }.sorted { $0.count > $1.count }.prefix(2 * Self.samplesAtMost)
        let step = max(1, longest.count / Self.samplesAtMost)
        return stride(from: 0, to: longest.count, by: step).prefix(Self.samplesAtMost)
            .compactMap { Box(around: Array(longest[$0].prefix(Self.lettersInSample))) }
            .map { $0.expanded(x: $0.height / 3, y: $0.height / 5) }
    }
}
