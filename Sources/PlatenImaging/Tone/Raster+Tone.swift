package import PlatenModel

/// The passes over every pixel of every gray scan. Their loops compile to vector code, which Leptonica's do not.
extension Raster {
    /// The darkest and the lightest level of each square tile of a gray image.
    package func extremes(tile: Int) -> (darkest: Raster, lightest: Raster) {
        let grid = size.inTiles(of: tile)
        var darkest = Raster(white: grid)
        var lightest = darkest
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 3 * (grid.width + 1) * tile) { room in
            let length = room.count / 3
            let darks = room.extracting(0..<length)
            let lights = room.extracting(length..<2 * length)
            let spare = room.extracting(2 * length..<3 * length)
            spare.initialize(repeating: 0)
            for top in 0..<grid.height {
                darks.initialize(repeating: 255)
                lights.initialize(repeating: 0)
                bytes.withUnsafeBufferPointer { pixels in
                    for row in top * tile..<min(height, (top + 1) * tile) {
                        Self.fold(pixels.extracting(row * width..<(row + 1) * width), into: darks, and: lights)
                    }
                }
                darkest.fill(row: top, folding: darks, spare: spare, tile: tile, by: min)
                lightest.fill(row: top, folding: lights, spare: spare, tile: tile, by: max)
            }
        }
        return (darkest, lightest)
    }

    private typealias Levels = UnsafeMutableBufferPointer<UInt8>

    private static func fold(_ row: UnsafeBufferPointer<UInt8>, into darkest: Levels, and lightest: Levels) {
        for x in row.indices {
            let level = row[x]
            darkest[x] = min(darkest[x], level)
            lightest[x] = max(lightest[x], level)
        }
    }

    /// Makes a pixel of each tile's columns. Every column takes in twice as many neighbours with each pass.
    @inline(__always)
    private mutating func fill(
        row: Int, folding columns: Levels, spare: Levels, tile: Int, by fold: (UInt8, UInt8) -> UInt8
    ) {
        var source = columns
        var target = spare
        var reach = 1
        while reach < tile {
            let step = min(reach, tile - reach)
            for x in 0..<source.count - step { target[x] = fold(source[x], source[x &+ step]) }
            swap(&source, &target)
            reach += step
        }
        let width = width
        bytes.withUnsafeMutableBufferPointer { bytes in
            let pixels = bytes.extracting(row * width..<(row + 1) * width)
            for x in pixels.indices { pixels[x] = source[x &* tile] }
        }
    }

    /// A gray image, with each tile brightened so that the level which `paper` has for it becomes white.
    func whitening(_ paper: Raster, tile: Int) -> Raster {
        precondition(layout == .gray && paper.size == size.inTiles(of: tile))
        var gains = [UInt16](repeating: 0, count: paper.size.width * tile)
        return mappingRows { row, source, target in
            gains.withUnsafeMutableBufferPointer { buffer in
                let gains = buffer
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
    package func stretched(black: Int, white: Int) -> Raster {
        guard black != 0 || white != 255 else { return self }
        let floor = UInt8(clamping: black)
        let gain = Self.gain(toWhiten: white - black)
        return mappingRows { _, source, target in
            for x in source.indices { target[x] = Self.amplified(max(source[x], floor) &- floor, by: gain) }
        }
    }

    /// A gray image with each level replaced by its entry in a table of 256.
    package func mapped(through table: [UInt8]) -> Raster {
        precondition(layout == .gray && table.count == 256)
        return Raster(size: size, bytes: table.withUnsafeBufferPointer { table in bytes.map { table[Int($0)] } })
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
