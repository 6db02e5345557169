package import PlatenModel

/// Finds the long, straight steps in brightness on a straight page. A rule has one on each side, however pale it is,
/// and a shaded band has one at each edge.
package enum StraightEdges {
    /// Between pixels that are two apart. The noise of JPEG and of paper does not keep this up for long.
    private static let leastStep: Int16 = 14
    /// Pixels are compared this many at a time.
    private static let lanes = 16
    /// In letter heights. The strokes of letters are shorter, across and down.
    private static let shortestAcross = 3
    private static let shortestDown = Ratio(9, 4)

    private typealias Levels = SIMD16<Int16>

    /// Those across, and then those down.
    package static func find(in gray: Raster, letterHeight: Int) -> [Box] {
        guard gray.width > lanes + 2, gray.height > 2 else { return [] }
        return gray.bytes.withUnsafeBytes { pixels in
            across(in: pixels, size: gray.size).filter { $0.width >= shortestAcross * letterHeight }
                + down(in: pixels, size: gray.size, shortest: shortestDown.of(letterHeight))
        }.filter { $0.size.shorterSide <= letterHeight }
    }

    @inline(__always)
    private static func levels(_ pixels: UnsafeRawBufferPointer, at offset: Int) -> Levels {
        Levels(truncatingIfNeeded: pixels.loadUnaligned(fromByteOffset: offset, as: SIMD16<UInt8>.self))
    }

    private static func across(in pixels: UnsafeRawBufferPointer, size: PixelSize) -> [Box] {
        var ink = InkRuns()
        for row in 1..<size.height - 1 {
            var start: Int?
            let end = size.width / lanes * lanes
            for x in stride(from: 0, through: end, by: lanes) {
                let offset = row * size.width + x
                var isEdge = false
                // Most places are plain paper, which one pixel tells.
                if x < end, abs(Int16(pixels[offset + size.width]) - Int16(pixels[offset - size.width])) >= leastStep {
                    let steps = levels(pixels, at: offset + size.width) &- levels(pixels, at: offset - size.width)
                    isEdge = steps.min() >= leastStep || steps.max() <= -leastStep
                }
                if isEdge {
                    start = start ?? x
                } else if let first = start.take() {
                    ink.runs.append(InkRuns.Run(row: Int32(row), start: Int32(first), end: Int32(x)))
                }
            }
        }
        return ConnectedComponents(ink, bridging: 1).boxes.map { $0.expanded(x: lanes / 2, y: 0) }
    }

    private static func down(in pixels: UnsafeRawBufferPointer, size: PixelSize, shortest: Int) -> [Box] {
        // For each column, how many rows its step has lasted. Every other row is enough.
        var lengths = [Int16](repeating: 0, count: size.width)
        var isLong = [UInt8](repeating: 0, count: size.width + MemoryLayout<UInt64>.size)
        var ink = InkRuns()
        for row in stride(from: 0, to: size.height, by: 2) {
            let levels = UnsafeRawBufferPointer(rebasing: pixels[row * size.width..<(row + 1) * size.width])
            lengths.withUnsafeMutableBufferPointer { lengths in
                isLong.withUnsafeMutableBytes { isLong in
                    guard extend(lengths, by: levels, to: Int16(clamping: shortest / 2), noting: isLong) else { return }
                    for first in stride(from: 0, to: size.width, by: MemoryLayout<UInt64>.size) {
                        var found = UInt64(littleEndian: isLong.loadUnaligned(fromByteOffset: first, as: UInt64.self))
                        while found != 0 {
                            let x = Int32(first + found.trailingZeroBitCount / UInt8.bitWidth)
                            ink.runs.append(InkRuns.Run(row: Int32(row / 2), start: x, end: x + 1))
                            found &= found - 1
                        }
                    }
                }
            }
        }
        return ConnectedComponents(ink, bridging: 1).boxes.map {
            Box(left: $0.left, top: 2 * $0.top - shortest, right: $0.right, bottom: 2 * $0.bottom)
        }
    }

    /// Counts a row for each column that has a step in it, and starts the others again. Notes which have reached a
    /// length, and returns whether any has.
    private static func extend(
        _ lengths: UnsafeMutableBufferPointer<Int16>, by row: UnsafeRawBufferPointer, to least: Int16,
        noting isLong: UnsafeMutableRawBufferPointer
    ) -> Bool {
        var any: UInt8 = 0
        for x in 1..<row.count - 1 {
            let step = Int16(row[x &+ 1]) &- Int16(row[x &- 1])
            let isStep: Int16 = max(step, 0 &- step) >= leastStep ? ~0 : 0
            let length = (lengths[x] &+ 1) & isStep
            let hasReached: UInt8 = length >= least ? 1 : 0
            lengths[x] = length
            isLong[x] = hasReached
            any |= hasReached
        }
        return any != 0
    }
}
