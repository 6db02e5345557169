import PlatenInterop
package import PlatenModel

extension StoredImage {
    /// The image upright, and with square pixels.
    package var scan: Scan {
        get throws {
            let image = try raster.scaled(to: header.squaredSize).oriented(header.orientation)
            var scan = Scan(image: image, dpi: header.resolution?.dpi)
            scan.stored = sharing(image)
            return scan
        }
    }

    /// This image, sharing its pixels with `upright` where it can. A colour image that was only turned has the same
    /// pixels as before, and is too large to be held both ways.
    private func sharing(_ upright: Raster) -> StoredImage {
        guard raster.layout == .color, header.squaredSize == header.size else { return self }
        var header = header
        if picture == nil {
            header.size = upright.size
            header.orientation = .upright
        }
        return StoredImage(header: header, raster: upright, picture: picture, isLossy: isLossy)
    }
}
