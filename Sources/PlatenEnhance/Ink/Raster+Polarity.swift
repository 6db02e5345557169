import PlatenModel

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
