import CLeptonica
package import PlatenModel

extension Pix {
    /// Leptonica's raster operations, whose macros Swift cannot import.
    package enum Combination: Int32 {
        case copy = 0xC
        case union = 0xE
        case intersection = 0x8
        case subtraction = 0x2
    }

    /// An image of one bit, with no ink.
    package convenience init(bilevel size: PixelSize) throws {
        try self.init(pixCreate(Int32(size.width), Int32(size.height), 1))
    }

    /// Changes this image by laying `other` on it, with its top left corner at the given place.
    package func combine(_ other: Pix, as combination: Combination, x: Int = 0, y: Int = 0) {
        pixRasterop(
            handle, Int32(x), Int32(y), Int32(other.size.width), Int32(other.size.height), combination.rawValue,
            other.handle, 0, 0)
    }

    package func combined(with other: Pix, as combination: Combination) throws -> Pix {
        let result = try Pix(pixCopy(nil, handle))
        result.combine(other, as: combination)
        return result
    }

    /// The threshold for an image that is black and white already, or was before it was resampled.
    package static let midGray = 128

    /// Gray pixels darker than `threshold` become ink.
    package func binarized(below threshold: Int) throws -> Pix {
        try Pix(pixThresholdToBinary(handle, Int32(threshold)))
    }

    /// The ink that a rectangle of this size fits into.
    package func opened(width: Int, height: Int) throws -> Pix {
        try Pix(pixOpenCompBrickDwa(nil, handle, Int32(max(1, width)), Int32(max(1, height))))
    }

    /// The ink, with the gaps filled that a rectangle of this size does not fit into.
    package func closed(width: Int, height: Int) throws -> Pix {
        try Pix(pixCloseSafeBrick(nil, handle, Int32(max(1, width)), Int32(max(1, height))))
    }

    /// The ink, dilated by a pixel on every side.
    package func thickened() throws -> Pix { try Pix(pixDilateBrick(nil, handle, 3, 3)) }

    /// The share of the pixels that are ink.
    package var inkShare: Double {
        var share: Float = 0
        pixForegroundFraction(handle, &share)
        return Double(share)
    }

    /// Only the ink inside the boxes.
    package func keeping(_ boxes: [PlatenModel.Box]) throws -> Pix {
        let kept = try Pix(pixCreateTemplate(handle))
        for box in boxes {
            let x = Int32(box.left)
            let y = Int32(box.top)
            pixRasterop(kept.handle, x, y, Int32(box.width), Int32(box.height), Combination.copy.rawValue, handle, x, y)
        }
        return kept
    }

    /// An image and its lines must be longer than this, in pixels, to show their skew as well at half the size.
    private static let leastSideToHalve = 1500
    private static let leastLineLengthToHalve = 500
    /// The steps of Leptonica's coarse sweep, and the precision of the search that follows it.
    private static let sweepStepDegrees: Float = 0.5
    private static let searchPrecisionDegrees: Float = 0.01

    /// The turn within `range` that makes the rows of ink level, and how many times sharper they are than at the worst.
    package func skew(within range: Angle, lineLength: Int) -> (degrees: Double, contrast: Double) {
        var degrees: Float = 0
        var confidence: Float = 0
        let canBeHalved = size.longerSide > Self.leastSideToHalve && lineLength > Self.leastLineLengthToHalve
        let reduction: Int32 = canBeHalved ? 2 : 1
        let status = pixFindSkewSweepAndSearch(
            handle, &degrees, &confidence, 2 * reduction, reduction, Float(range.degrees), Self.sweepStepDegrees,
            Self.searchPrecisionDegrees)
        return (Double(degrees), status == 0 ? Double(confidence) : 0)
    }
}
