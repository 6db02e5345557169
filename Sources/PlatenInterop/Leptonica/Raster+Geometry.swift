import CLeptonica
package import PlatenModel

extension Raster {
    package consuming func scaled(to size: PixelSize) throws -> Raster {
        guard size != self.size else { return self }
        let result = try withPix { try $0.scaled(to: size) }
        _ = consume self
        return try result.raster()
    }

    package func oriented(_ orientation: Orientation) throws -> Raster {
        guard orientation != .upright else { return self }
        return try mappingChannels(to: orientation.apply(to: size)) { $0 = try $0.oriented(orientation) }
    }

    /// The sheet, as if it were seen from straight above.
    package func flattened(_ sheet: Quadrilateral) throws -> Raster {
        let flat = sheet.flatSize(inPhotoOf: size).box
        var from = ptaCreate(4)
        var to = ptaCreate(4)
        defer {
            ptaDestroy(&from)
            ptaDestroy(&to)
        }
        for corner in sheet.corners { ptaAddPt(from, Float(corner.x), Float(corner.y)) }
        for corner in Rectangle(flat).corners { ptaAddPt(to, Float(corner.x), Float(corner.y)) }
        return try mappingChannels(to: flat.size) { image in
            // Leptonica's result has the size of its source.
            image = try image.cropped(to: size.box.union(flat))
            image = try withExtendedLifetime(image) {
                try Pix(pixProjectivePta(image.handle, to, from, Int32(L_BRING_IN_WHITE)))
            }
            image = try image.cropped(to: flat)
        }
    }

    /// This image after `transform`, which gets a colour image channel by channel, each as a gray image. The copies
    /// that it makes on its way are then a quarter of the size, and it frees each by replacing it with the next.
    ///
    /// - Parameter target: The size that `transform` gives its image.
    package func mappingChannels(to target: PixelSize, _ transform: (inout Pix) throws -> Void) throws -> Raster {
        guard layout == .color else {
            var image = try Pix(self)
            try transform(&image)
            return try image.raster()
        }
        var result = Raster(white: target, layout: .color)
        for index in 0..<3 {
            var image = try Pix(channel(index))
            try transform(&image)
            try result.setChannel(index, to: image.raster())
        }
        return result
    }
}
