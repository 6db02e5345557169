import PlatenModel

extension Raster {
    /// Tiles along the shorter side. Each holds a few letters, and is too small for the light to change across it.
    private static let polarityTilesPerSide = 50
    /// In pixels. A smaller tile may be more ink than paper.
    private static let smallestPolarityTile = 12

    /// Whether, in small tiles, the odd pixels are more often lighter than darker than their surroundings. Shadows,
    /// edges and grain cancel out.
    var hasLightMarks: Bool {
        let side = max(Self.smallestPolarityTile, size.shorterSide / Self.polarityTilesPerSide)
        var skewness = 0
        for top in stride(from: 0, through: size.height - side, by: side) {
            for left in stride(from: 0, through: size.width - side, by: side) {
                var darkest = 255
                var lightest = 0
                var sum = 0
                for row in top..<top + side {
                    for level in bytes[(row * size.width + left)...].prefix(side).lazy.map(Int.init) {
                        darkest = min(darkest, level)
                        lightest = max(lightest, level)
                        sum += level
                    }
                }
                skewness += darkest + lightest - 2 * sum / (side * side)
            }
        }
        return skewness > 0
    }
}
