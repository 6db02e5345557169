import PlatenInterop
package import PlatenModel

extension Raster {
    /// Tiles along the shorter side. On A4 each is a millimetre wide, which follows the edge of a shadow.
    private static let backgroundTilesPerSide = 200
    /// In pixels. A smaller tile would often hold nothing but a stroke.
    private static let smallestBackgroundTile = 4
    /// In tiles. Closing by this much takes out the bold strokes that fill whole tiles.
    private static let boldestStroke = 7
    /// If all but the darkest tiles of paper are this light, the page is even already.
    private static let evenPaperLevel = 245
    private static let darkestPaperQuantile = 0.02
    /// Paper in full light is at this quantile, which leaves out glints.
    private static let litPaperQuantile = 0.9
    /// No shadow leaves less of the light than this. What is darker is ink or a picture, and stays dark.
    private static let deepestShadow = Ratio(1, 4)
    /// Whitening a level below this would only amplify noise.
    private static let darkestPaperLevel = 16

    /// A gray image with its paper white all over, whatever light it was in.
    package func withEvenBackground() throws -> Raster {
        let tile = max(Self.smallestBackgroundTile, size.shorterSide / Self.backgroundTilesPerSide)
        guard size.shorterSide >= (Self.boldestStroke + 1) * tile else { return self }
        var paper = try Pix(extremes(tile: tile).lightest).closedInGray(side: Self.boldestStroke).raster()
        let histogram = Histogram(paper)
        guard histogram.quantile(Self.darkestPaperQuantile) < Self.evenPaperLevel else { return self }
        let litPaper = histogram.quantile(Self.litPaperQuantile)
        let darkest = UInt8(max(Self.darkestPaperLevel, Self.deepestShadow.of(litPaper)))
        paper.bytes = paper.bytes.map { max($0, darkest) }
        return try whitening(Pix(paper).smoothed(radius: 1).raster(), tile: tile)
    }
}
