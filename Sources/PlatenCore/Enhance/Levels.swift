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

extension Raster {
    /// Whether, in small tiles, the odd pixels are more often lighter than darker than their surroundings. Shadows,
    /// edges and grain cancel out.
    package var hasLightMarks: Bool {
        let side = max(12, size.shorterSide / 50)
        var lean = 0
        for top in stride(from: 0, through: size.height - side, by: side) {
            for left in stride(from: 0, through: size.width - side, by: side) {
                var (darkest, lightest, sum) = (255, 0, 0)
                for row in top..<top + side {
                    for level in bytes[(row * size.width + left)...].prefix(side).lazy.map(Int.init) {
                        (darkest, lightest, sum) = (min(darkest, level), max(lightest, level), sum + level)
                    }
                }
                lean += darkest + lightest - 2 * sum / (side * side)
            }
        }
        return lean > 0
    }
}
