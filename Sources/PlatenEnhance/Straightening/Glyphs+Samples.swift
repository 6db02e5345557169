import PlatenImaging
import PlatenModel

extension Glyphs {
    /// Each sample may be read in all four directions, so these two bound the time that finding the top takes.
    private static let mostSamples = 12
    private static let lettersInSample = 20
    /// Of a sample's height. An engine reads a line badly without some paper around it.
    private static let marginAcross = Ratio(1, 3)
    private static let marginDown = Ratio(1, 5)

    /// The boxes of some short stretches of text, from different parts of a page that is straight.
    var sampleLines: [Box] {
        let longest = textRuns.sorted { $0.count > $1.count }.prefix(2 * Self.mostSamples)
        let step = max(1, longest.count / Self.mostSamples)
        return stride(from: 0, to: longest.count, by: step).prefix(Self.mostSamples)
            .compactMap { Box(around: Array(longest[$0].prefix(Self.lettersInSample))) }
            .map { $0.expanded(x: Self.marginAcross.of($0.height), y: Self.marginDown.of($0.height)) }
    }
}
