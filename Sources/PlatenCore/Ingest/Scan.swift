/// One page as it came in: the output of the ingest stage.
package struct Scan: Sendable {
    /// The whole page as a viewer shows it, with square pixels.
    package var image: Raster
    /// What the file says. A PDF's page has a size, so its resolution is beyond doubt.
    package let dpi: Double?
    package var isDPICertain = false
    /// Text that the page keeps, in the image's pixels.
    package var existingText: [Line] = []
    /// False for a page that must not be turned or straightened.
    package var isMovable = true
    /// Whether the page is pixels and nothing else, so that another picture may take its place.
    package var isOnlyPixels = true

    package init(image: Raster, dpi: Double?) {
        self.image = image
        self.dpi = dpi
    }

    package func settledDPI(letterHeight: Double?) -> Double {
        if isDPICertain, let dpi { return dpi.rounded(places: 3) }
        return ResolutionJudge.dpi(claimed: dpi, size: image.size, letterHeight: letterHeight)
    }
}
