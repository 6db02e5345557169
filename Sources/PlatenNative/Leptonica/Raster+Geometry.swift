import CLeptonica
package import PlatenCore

extension Raster {
    package func scaled(to size: PixelSize) throws -> Raster {
        size == self.size ? self : try Pix(self).scaled(to: size).raster()
    }

    package func oriented(_ orientation: Orientation) throws -> Raster {
        orientation == .upright ? self : try Pix(self).oriented(orientation).raster()
    }

    package func corrected(_ correction: Correction) throws -> Raster {
        correction == Correction(size: size) ? self : try Pix(self).corrected(correction).raster()
    }
    /// The sheet, as if it were seen from straight above.
    package func flattened(_ sheet: Quadrilateral) throws -> Raster {
        let flat = sheet.flatSize(inPhotoOf: size).box
        var (from, to) = (ptaCreate(4), ptaCreate(4))
        defer {
            ptaDestroy(&from)
            ptaDestroy(&to)
        }
        for corner in sheet.corners { ptaAddPt(from, Float(corner.x), Float(corner.y)) }
        for corner in Rectangle(flat).corners { ptaAddPt(to, Float(corner.x), Float(corner.y)) }
        // Leptonica's result has the size of its source.
        let source = try Pix(self).cropped(to: size.box.union(flat))
        return try withExtendedLifetime(source) {
            try Pix(pixProjectivePta(source.handle, to, from, Int32(L_BRING_IN_WHITE))).cropped(to: flat).raster()
        }
    }
}
