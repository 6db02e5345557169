import CLeptonica
import PlatenCore

extension Pix {
    /// Leptonica's raster operations, whose macros Swift cannot import.
    enum Combination: Int32 {
        case copy = 0xC
        case union = 0xE
        case intersection = 0x8
        case subtraction = 0x2
    }

    convenience init(_ ink: InkRuns, size: PixelSize) throws {
        try self.init(pixCreate(Int32(size.width), Int32(size.height), 1))
        let (words, wordsInRow) = (words, wordsInRow)
        for run in ink.runs {
            let (start, end) = (Int(run.start), Int(run.end))
            precondition(end <= size.width && Int(run.row) < size.height)
            for word in start / 32...(end - 1) / 32 {
                let (from, to) = (max(0, start - 32 * word), end - 32 * word)
                words[Int(run.row) * wordsInRow + word] |= UInt32.max >> from & ~(UInt32.max >> to)
            }
        }
    }

    /// Changes this image by laying `other` on it, with its top left corner at the given place.
    func combine(_ other: Pix, as combination: Combination, x: Int = 0, y: Int = 0) {
        pixRasterop(
            handle, Int32(x), Int32(y), Int32(other.size.width), Int32(other.size.height), combination.rawValue,
            other.handle, 0, 0)
    }

    func combined(with other: Pix, as combination: Combination) throws -> Pix {
        let result = try Pix(pixCopy(nil, handle))
        result.combine(other, as: combination)
        return result
    }

    /// Gray pixels darker than `threshold` become ink.
    func binarized(below threshold: Int) throws -> Pix { try Pix(pixThresholdToBinary(handle, Int32(threshold))) }

    /// The ink that a rectangle of this size fits into.
    func opened(width: Int, height: Int) throws -> Pix {
        try Pix(pixOpenCompBrickDwa(nil, handle, Int32(max(1, width)), Int32(max(1, height))))
    }

    /// The ink, with the gaps filled that a rectangle of this size does not fit into.
    func closed(width: Int, height: Int) throws -> Pix {
        try Pix(pixCloseSafeBrick(nil, handle, Int32(max(1, width)), Int32(max(1, height))))
    }

    func thickened() throws -> Pix { try Pix(pixDilateBrick(nil, handle, 3, 3)) }

    var inkShare: Double {
        var share: Float = 0
        pixForegroundFraction(handle, &share)
        return Double(share)
    }

    /// Only the ink inside the boxes.
    func keeping(_ boxes: [PlatenCore.Box]) throws -> Pix {
        let kept = try Pix(pixCreateTemplate(handle))
        for box in boxes {
            let (x, y) = (Int32(box.left), Int32(box.top))
            pixRasterop(kept.handle, x, y, Int32(box.width), Int32(box.height), Combination.copy.rawValue, handle, x, y)
        }
        return kept
    }

    /// The turn within `range` that makes the rows of ink level, and how many times sharper they are than at the worst.
    func skew(within range: Angle, lineLength: Int) -> (degrees: Double, contrast: Double) {
        var (degrees, confidence): (Float, Float) = (0, 0)
        let reduction: Int32 = size.longerSide > 1500 && lineLength > 500 ? 2 : 1
        let status = pixFindSkewSweepAndSearch(
            handle, &degrees, &confidence, 2 * reduction, reduction, Float(range.degrees), 0.5, 0.01)
        return (Double(degrees), status == 0 ? Double(confidence) : 0)
    }
}
