package import PlatenModel

/// The passes over every pixel of every gray scan. Their loops compile to vector code, which Leptonica's do not.
extension Raster {
    /// The darkest and the lightest level of each square tile of a gray image.
    package func extremes(tile: Int) -> (darkest: Raster, lightest: Raster) {
        (folding(tile: tile, from: 255, by: min), folding(tile: tile, from: 0, by: max))
    }

    @inline(__always)
    private func folding(tile: Int, from start: UInt8, by fold: (UInt8, UInt8) -> UInt8) -> Raster {
        let width = size.width
        let grid = size.inTiles(of: tile)
        var result = Raster(white: grid)
        var columns = [UInt8](repeating: start, count: grid.width * tile)
        bytes.withUnsafeBufferPointer { pixels in
            columns.withUnsafeMutableBufferPointer { columns in
                for top in 0..<grid.height {
                    columns.update(repeating: start)
                    for row in top * tile..<min(size.height, (top + 1) * tile) {
                        for x in 0..<width { columns[x] = fold(columns[x], pixels[row &* width &+ x]) }
                    }
                    for left in 0..<grid.width {
                        result.bytes[top * grid.width + left] = (0..<tile).reduce(start) {
                            fold($0, columns[left &* tile &+ $1])
                        }
                    }
                }
            }
        }
        return result
    }

    /// A gray image, with each tile brightened so that the level which `paper` has for it becomes white.
    func whitening(_ paper: Raster, tile: Int) -> Raster {
        precondition(layout == .gray && paper.size == size.inTiles(of: tile))
        var gains = [UInt16](repeating: 0, count: paper.size.width * tile)
        return mappingRows { row, source, target in
            gains.withUnsafeMutableBufferPointer { gains in
                if row % tile == 0 {
                    let rowOfTiles = paper.bytes[(row / tile * paper.size.width)...].prefix(paper.size.width)
                    for (left, level) in rowOfTiles.enumerated() {
                        gains[left * tile..<(left + 1) * tile].update(repeating: Self.gain(toWhiten: Int(level)))
                    }
                }
                for x in source.indices { target[x] = Self.amplified(source[x], by: gains[x]) }
            }
        }
    }

    /// Spreads the levels from `black` to `white` over the whole range.
    package consuming func stretched(black: Int, white: Int) -> Raster {
        let floor = UInt8(clamping: black)
        let gain = Self.gain(toWhiten: white - black)
        bytes.withUnsafeMutableBufferPointer { buffer in
            let levels = buffer
            for index in levels.indices { levels[index] = Self.amplified(max(levels[index], floor) &- floor, by: gain) }
        }
        return self
    }

    /// The factor that brings a level to 255, in 256ths and rounded up.
    private static func gain(toWhiten level: Int) -> UInt16 { UInt16((255 * 256 - 1) / max(1, level) + 1) }

    private static func amplified(_ level: UInt8, by gain: UInt16) -> UInt8 {
        let product = UInt16(truncatingIfNeeded: (UInt32(level) &<< 8 &* UInt32(gain)) >> 16)
        return UInt8(truncatingIfNeeded: min(255, product))
    }

    @inline(__always)
    private func mappingRows(_ fill: (Int, UnsafeBufferPointer<UInt8>, UnsafeMutableBufferPointer<UInt8>) -> Void)
        -> Raster
    {
        let result = [UInt8](unsafeUninitializedCapacity: bytes.count) { target, count in
            bytes.withUnsafeBufferPointer { source in
                for row in 0..<size.height {
                    let range = row * bytesPerRow..<(row + 1) * bytesPerRow
                    fill(row, source.extracting(range), target.extracting(range))
                }
            }
            count = bytes.count
        }
        return Raster(size: size, layout: layout, bytes: result)
    }
}
