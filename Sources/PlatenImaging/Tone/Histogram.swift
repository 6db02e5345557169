package import PlatenModel

/// How the gray levels of an image are spread, judged by a sample of its pixels.
@usableFromInline
package struct Histogram {
    private let counts: [Int]
    private let total: Int

    private static let sampleSize = 30000

    package init(_ gray: Raster) {
        // An odd step does not fall in with a halftone's pattern.
        self.init(gray.bytes, every: gray.bytes.count / Self.sampleSize | 1)
    }

    @inlinable package init(_ levels: some RandomAccessCollection<some BinaryInteger>, every step: Int) {
        var counts = [Int](repeating: 0, count: 256)
        for offset in stride(from: 0, to: levels.count, by: step) {
            counts[Int(levels[levels.index(levels.startIndex, offsetBy: offset)])] += 1
        }
        self.init(counts: counts)
    }

    @usableFromInline package init(counts: [Int]) {
        self.counts = counts
        total = counts.reduce(0, +)
    }

    /// The level that the given share of the pixels lies below.
    package subscript(rank rank: Double) -> Int {
        var left = Int(rank * Double(total))
        let reached = counts.firstIndex {
            left -= $0
            return left < 0
        }
        return reached ?? 255
    }
}
