import PlatenInterop
package import PlatenModel

extension Raster {
    package func corrected(_ correction: Correction) throws -> Raster {
        guard correction != Correction(size: size) else { return self }
        if layout == .color, correction.skew != .zero, bytes.count > Pix.hugeBytes {
            return warpedByChannels(to: correction.size, by: correction.transform(from: size))
        }
        let window = correction.size.box
        var area = correction.transform(from: size).inverse.apply(to: Rectangle(window))
        if correction.skew != .zero {
            // The window's own shape must fit too, as the turn keeps the image's size.
            let wanted = correction.turn.apply(to: correction.size)
            area = area.expanded(
                x: max(0, (Double(wanted.width) - area.width) / 2), y: max(0, (Double(wanted.height) - area.height) / 2)
            )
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

    /// Leptonica turns a huge image no better, and needs room for all that the turn sweeps over, twice.
    func warpedByChannels(to target: PixelSize, by transform: Transform) -> Raster {
        var result = Raster(white: target, layout: .color)
        for index in 0..<3 { result.setChannel(index, to: channel(index).warped(to: target, by: transform)) }
        return result
    }
}
