import PlatenInterop
package import PlatenModel

/// Turning a page upright and straightening it. Whatever has to be resampled goes through `warped(to:by:)`.
extension Raster {
    /// What a corrected image is for.
    package enum Purpose {
        /// An engine reads it, gray and at this scale. It is turned and enlarged in one step, since each step blurs
        /// small letters.
        case reading(scale: Double)
        /// A person sees it, gray or in colour. Without a skew it keeps every pixel as it was.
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
            guard correction.skew != .zero else { return try turnedLosslessly(correction) }
            let transform = correction.transform(from: size)
            guard layout == .color else { return warped(to: correction.size, by: transform) }
            return warpedByChannels(to: correction.size, by: transform)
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

    /// The image after quarter turns alone, cut or padded to the correction's size.
    private func turnedLosslessly(_ correction: Correction) throws -> Raster {
        let window = correction.size.box
        let area = correction.transform(from: size).inverse.apply(to: window)
        return try mappingChannels(to: correction.size) { image in
            image = try image.cropped(to: area)
            image = try image.oriented(correction.turn)
            let left = (image.size.width - window.width) / 2
            let top = (image.size.height - window.height) / 2
            image = try image.cropped(to: window.offset(x: left, y: top))
        }
    }
}
