/// How the gray levels of an image are spread, judged by a sample of its pixels.
package struct Levels {
    private var counts = [Int](repeating: 0, count: 256)
    private var total = 0

    private static let sampleSize = 30000

    package init(_ gray: Raster) {
        // An odd step does not fall in with a halftone's pattern.
        for index in stride(from: 0, to: gray.bytes.count, by: gray.bytes.count / Self.sampleSize | 1) {
            counts[Int(gray.bytes[index])] += 1
            total += 1
        }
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
