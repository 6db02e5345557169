import PlatenInterop
import PlatenModel

extension Raster {
    /// Blurs parts of a gray image, by taking the mean of the square around each pixel twice. They meet without
    /// a seam.
    ///
    /// - Parameter bounds: No pixel outside them is looked at or changed.
    mutating func blur(_ parts: [Box], radius: Int, within bounds: Box) throws {
        let margin = 2 * (radius + 1)
        let blurred = try parts.compactMap { part -> (box: Box, image: Raster)? in
            guard let box = part.intersection(bounds),
                let source = box.expanded(x: margin, y: margin).intersection(bounds)
            else { return nil }
            let smooth = try Pix(cropped(to: source)).smoothed(radius: radius).smoothed(radius: radius)
            return (box, try smooth.cropped(to: box.offset(x: -source.left, y: -source.top)).raster())
        }
        for part in blurred { paste(part.image, at: part.box) }
    }
}
