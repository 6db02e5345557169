import PlatenInterop
package import PlatenModel

extension Raster {
    /// The image at another size, though never larger than an engine can read.
    package func scaledForReading(by factor: Double) throws -> Raster {
        try scaled(to: size.scaled(by: min(factor, EnhancedPage.longestSide / Double(size.longerSide))))
    }
}
