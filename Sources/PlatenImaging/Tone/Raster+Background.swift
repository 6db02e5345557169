import PlatenInterop
package import PlatenModel

extension Raster {
    /// A gray image with its paper white all over, whatever light it was in.
    package func withEvenBackground() throws -> Raster {
        let tile = max(4, size.shorterSide / 200)
        guard size.shorterSide >= 8 * tile else { return self }
        // Closing takes out the bold strokes that fill whole tiles.
        var paper = try Pix(extremes(tile: tile).lightest).closedInGray(side: 7).raster()
        let levels = Histogram(paper)
        guard levels[rank: 0.02] < 245 else { return self }
        // What is darker than any shadow is ink or a picture, and stays dark.
        let darkest = UInt8(max(16, levels[rank: 0.9] / 4))
        paper.bytes = paper.bytes.map { max($0, darkest) }
        return try whitening(Pix(paper).smoothed(radius: 1).raster(), tile: tile)
    }
}
