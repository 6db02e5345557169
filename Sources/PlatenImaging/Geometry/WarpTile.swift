import PlatenModel

/// A small square of a warped image. Most pages are turned so little that each tile is only moved and scaled, which can
/// be done across and then down, in far less time.
enum WarpTile {
    /// In pixels. A tile this small often lies between two lines of text, and can be passed over.
    static let side = 16
    /// In the source's pixels. Taking a tile for level moves its corners by no more, which nobody can see.
    private static let largestError = 0.1
    /// A source that is shrunk by more than this has too many rows to a tile.
    private static let largestStep = 1.5

    /// The pixel before a place, and the weight of the next one in 256ths.
    private struct Tap {
        let index: Int
        let weight: UInt16

        init(_ place: Double) {
            let fixed = Int(place * 256)
            index = fixed >> 8
            weight = UInt16(truncatingIfNeeded: fixed & 255)
        }
    }

    /// - Parameter map: From a pixel's place in the tile to the place in the source that it shows.
    static func isLevel(_ map: Transform) -> Bool {
        max(abs(map.b), abs(map.c)) * Double(side) / 2 <= largestError && map.d > 0 && map.d <= largestStep
    }

    /// The tile has its full width. Every place that `map` leads to lies inside the source, with a pixel to spare.
    static func scale(_ source: Raster, by map: Transform, into tile: Box, of result: inout Raster) {
        let left = map.e + map.c * Double(tile.height - 1) / 2
        let top = map.f + map.b * Double(tile.width - 1) / 2
        let firstRow = Tap(top).index
        let rowCount = Tap(top + map.d * Double(tile.height - 1)).index + 2 - firstRow
        let sourceWidth = source.width
        let targetWidth = result.width
        withUnsafeTemporaryAllocation(of: SIMD16<UInt16>.self, capacity: 2 * side) { rows in
            rows.initialize(repeating: .zero)
            source.bytes.withUnsafeBufferPointer { pixels in
                UnsafeMutableRawBufferPointer(rows).withMemoryRebound(to: UInt16.self) { levels in
                    for x in 0..<tile.width {
                        let tap = Tap(left + map.a * Double(x))
                        var offset = firstRow * sourceWidth + tap.index
                        for row in 0..<rowCount {
                            let sum =
                                UInt16(pixels[offset]) &* (256 &- tap.weight) &+ UInt16(pixels[offset &+ 1])
                                &* tap.weight
                            levels[row &* side &+ x] = (sum &+ 128) >> 8
                            offset &+= sourceWidth
                        }
                    }
                }
            }
            result.bytes.withUnsafeMutableBytes { target in
                for y in 0..<tile.height {
                    let tap = Tap(top + map.d * Double(y))
                    let upper = tap.index - firstRow
                    let sums = rows[upper] &* (256 &- tap.weight) &+ rows[upper + 1] &* tap.weight &+ 128
                    let levels = SIMD16<UInt8>(truncatingIfNeeded: sums &>> 8)
                    target.storeBytes(
                        of: levels, toByteOffset: (tile.top + y) * targetWidth + tile.left, as: SIMD16<UInt8>.self)
                }
            }
        }
    }
}
