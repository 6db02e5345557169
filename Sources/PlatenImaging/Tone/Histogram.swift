package import PlatenModel

/// How the gray levels of an image are spread, judged by a sample of its pixels.
@usableFromInline
package struct Histogram {
    private let counts: [Int]
    private let total: Int

    /// About this many pixels are counted, so that a large image takes no longer than a small one.
    private static let sampleSize = 30000

    package init(_ gray: Raster) {
        // An odd step does not fall in with a halftone's pattern.
        self.init(gray.bytes, every: gray.bytes.count / Self.sampleSize | 1)
    }

    /// The histogram of every `step`th of some levels from 0 to 255.
    @inlinable package init(_ levels: some RandomAccessCollection<some BinaryInteger>, every step: Int) {
        var counts = [Int](repeating: 0, count: 256)
        for offset in stride(from: 0, to: levels.count, by: step) {
            counts[Int(levels[levels.index(levels.startIndex, offsetBy: offset)])] += 1
        }
        self.init(counts: counts)
    }

    @usableFromInline init(counts: [Int]) {
        self.counts = counts
        total = counts.reduce(0, +)
    }

    package var median: Int { quantile(0.5) }

    /// The level that the given share of the pixels lies below.
    package func quantile(_ share: Double) -> Int {
        var remaining = Int(share * Double(total))
        for (level, count) in counts.enumerated() {
            remaining -= count
            if remaining < 0 { return level }
        }
        return 255
    }
}
