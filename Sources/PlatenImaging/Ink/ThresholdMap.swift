import PlatenModel

/// For each tile of an image, the gray level below which a pixel is ink.
struct ThresholdMap {
    /// In pixels. With its neighbours, a tile is wider than a stroke, and so has paper in it.
    static let tile = 16

    private let columns: Int
    private let levels: [UInt8]

    /// Less contrast than this is the paper's grain, on a page whose usual ink is black.
    private static let leastContrast = 56
    /// Where there is no contrast, what is darker than this is the inside of something black.
    private static let black: UInt8 = 128
    /// Thin strokes of these levels would be lost if they were judged by a black rule in the next tile. They are judged
    /// as if that were dark gray.
    private static let grayStrokes = 90...180
    private static let lightestRule = 8
    private static let inkBesideRule = 64

    init(everywhere level: UInt8, size: PixelSize) {
        let grid = size.inTiles(of: Self.tile)
        columns = grid.width
        levels = Array(repeating: level, count: grid.area)
    }

    /// Adaptive thresholds: between the darkest and the lightest pixel nearby, so that faint print is found beside
    /// bold print, and print on a gray panel without the panel.
    init(adaptingTo gray: Raster, strokes: Strokes = .solid) {
        let extremes = gray.extremes(tile: Self.tile)
        columns = extremes.darkest.width
        let darkest = Self.spreading(extremes.darkest, by: min)
        let lightest = Self.spreading(extremes.lightest, by: max)
        levels = darkest.indices.map { tile in
            var ink = Int(darkest[tile])
            let paper = Int(lightest[tile])
            guard paper - ink >= Self.leastContrast else { return Self.black }
            let ownInk = Int(extremes.darkest.bytes[tile])
            if strokes == .thin, ink < Self.lightestRule, Self.grayStrokes.contains(ownInk), Self.inkBesideRule < paper
            {
                ink = Self.inkBesideRule
            }
            return UInt8(strokes.threshold(ink: ink, paper: paper))
        }
    }

    /// Each tile's level, folded with those of its eight neighbours.
    @inline(__always)
    private static func spreading(_ tiles: Raster, by fold: (UInt8, UInt8) -> UInt8) -> [UInt8] {
        let width = tiles.width
        let own = tiles.bytes
        var across = own
        for row in 0..<tiles.height {
            let start = row * width
            for index in start..<start + width {
                across[index] = fold(
                    own[index], fold(own[max(start, index - 1)], own[min(start + width - 1, index + 1)]))
            }
        }
        return own.indices.map { index in
            let above = across[index < width ? index : index - width]
            return fold(across[index], fold(above, across[index + width < own.count ? index + width : index]))
        }
    }

    /// The level for each pixel of a row.
    func along(row: Int) -> [UInt8] {
        let tiles = levels[(row / Self.tile * columns)...].prefix(columns)
        return Array(unsafeUninitializedCapacity: columns * Self.tile) { limits, count in
            for level in tiles {
                limits.extracting(count..<count + Self.tile).initialize(repeating: level)
                count += Self.tile
            }
        }
    }
}
