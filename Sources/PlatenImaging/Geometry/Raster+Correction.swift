import PlatenInterop
package import PlatenModel

/// Turning a page upright and straightening it.
extension Raster {
    /// What a corrected image is for, which decides how its pixels are resampled.
    package enum Purpose {
        /// An engine reads it, gray and at this scale. It is turned and enlarged in one step, by `warped(to:by:)`,
        /// since each step blurs small letters.
        case reading(scale: Double)
        /// A person sees it. Leptonica makes the quarter turns, which lose nothing, and then rotates by the skew. Only
        /// a huge colour image is warped.
        case export
    }

    /// The image, turned upright and straightened.
    package func corrected(_ correction: Correction, for purpose: Purpose = .export) throws -> Raster {
        let isUnchanged = correction == Correction(size: size)
        switch purpose {
        case .reading(let scale):
            return isUnchanged && scale == 1 ? self : try warped(by: correction, scale: scale)
        case .export:
            guard !isUnchanged else { return self }
            // Leptonica turns a huge image no better, and needs room for all that the turn sweeps over, twice.
            if layout == .color, correction.skew != .zero, bytes.count > Pix.hugeBytes {
                return warpedByChannels(to: correction.size, by: correction.transform(from: size))
            }
            return try rotatedByLeptonica(correction)
        }
    }

    func warpedByChannels(to target: PixelSize, by transform: Transform) -> Raster {
        var result = Raster(white: target, layout: .color)
        for index in 0..<3 { result.setChannel(index, to: channel(index).warped(to: target, by: transform)) }
        return result
    }

    private func warped(by correction: Correction, scale: Double) throws -> Raster {
        // Shrinking comes first, and takes a mean over areas. A warp would skip pixels.
        let source = scale < 1 ? try scaled(to: size.scaled(by: scale)) : self
        let toScan = Transform.scale(1 / min(1, scale))
        let transform = toScan.then(correction.transform(from: size)).then(.scale(scale))
        return source.warped(to: correction.size.scaled(by: scale), by: transform)
    }

    private func rotatedByLeptonica(_ correction: Correction) throws -> Raster {
        let window = correction.size.box
        var area = correction.transform(from: size).inverse.apply(to: Rectangle(window))
        if correction.skew != .zero {
            // The window's own shape must fit too, as the rotation keeps the image's size.
            let wanted = correction.turn.apply(to: correction.size)
            let missingWidth = max(0, Double(wanted.width) - area.width)
            let missingHeight = max(0, Double(wanted.height) - area.height)
            area = area.expanded(x: missingWidth / 2, y: missingHeight / 2)
        }
        return try mappingChannels(to: correction.size) { image in
            image = try image.cropped(to: area.box)
            image = try image.oriented(correction.turn)
            if correction.skew != .zero { image = try image.rotated(by: correction.skew) }
            let left = (image.size.width - window.width) / 2
            let top = (image.size.height - window.height) / 2
            image = try image.cropped(to: window.offset(x: left, y: top))
        }
    }
}
