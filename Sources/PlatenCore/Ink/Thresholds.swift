/// For each tile of an image, the gray level below which a pixel is ink.
struct Thresholds {
    static let tile = 16

    private let width: Int
    private let columns: Int
    private let levels: [UInt8]

    /// Less contrast than this is the paper's grain, on a page whose usual ink is black.
    private static let leastContrast = 56
    /// Where there is no contrast, what is darker than this is the inside of something black.
    private static let black: UInt8 = 128

    init(everywhere level: UInt8, size: PixelSize) {
        (width, columns) = (size.width, Self.tiles(size.width))
        levels = Array(repeating: level, count: columns * Self.tiles(size.height))
    }

    /// Between the darkest and the lightest pixel nearby, so that faint print is found beside bold print, and print
    /// on a gray panel without the panel.
    init(following gray: Raster) {
        let (columns, rows) = (Self.tiles(gray.size.width), Self.tiles(gray.size.height))
        let extremes = (0..<rows).map { Self.extremes(of: gray, tileRow: $0) }
        (self.width, self.columns) = (gray.size.width, columns)
        levels = (0..<rows * columns).map { index in
            let (row, column) = index.quotientAndRemainder(dividingBy: columns)
            var (darkest, lightest) = (255, 0)
            for y in max(0, row - 1)...min(rows - 1, row + 1) {
                for x in max(0, column - 1)...min(columns - 1, column + 1) {
                    darkest = min(darkest, Int(extremes[y][x].darkest))
                    lightest = max(lightest, Int(extremes[y][x].lightest))
                }
            }
            return lightest - darkest < Self.leastContrast ? Self.black : UInt8((2 * darkest + 3 * lightest) / 5)
        }
    }

    /// The level for each pixel of a row.
    func along(row: Int) -> [UInt8] {
        let tiles = levels[(row / Self.tile * columns)...].prefix(columns)
        return Array(unsafeUninitializedCapacity: columns * Self.tile) { limits, count in
            for level in tiles {
                limits[count..<count + Self.tile].initialize(repeating: level)
                count += Self.tile
            }
        }
    }

    private static func tiles(_ pixels: Int) -> Int { (pixels + tile - 1) / tile }

    private static func extremes(of gray: Raster, tileRow: Int) -> [(darkest: UInt8, lightest: UInt8)] {
        let width = gray.size.width
        var (darkest, lightest) = ([UInt8](repeating: 255, count: width), [UInt8](repeating: 0, count: width))
        gray.bytes.withUnsafeBufferPointer { pixels in
            darkest.withUnsafeMutableBufferPointer { darkest in
                lightest.withUnsafeMutableBufferPointer { lightest in
                    for row in tileRow * tile..<min(gray.size.height, (tileRow + 1) * tile) {
                        for x in 0..<width { darkest[x] = min(darkest[x], pixels[row &* width &+ x]) }
                        for x in 0..<width { lightest[x] = max(lightest[x], pixels[row &* width &+ x]) }
                    }
                }
            }
        }
        return stride(from: 0, to: width, by: tile).map { start in
            (darkest[start...].prefix(tile).reduce(255, min), lightest[start...].prefix(tile).reduce(0, max))
        }
    }
}
