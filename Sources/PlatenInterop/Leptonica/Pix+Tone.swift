import CLeptonica
import PlatenModel

extension Pix {
    /// Every how many pixels a statistic looks at, in each direction.
    private var sampling: Int32 { Int32(max(1, size.shorterSide / 150)) }

    /// A gray image less the dark spots that a square of this side does not fit into.
    package func closedInGray(side: Int) throws -> Pix { try Pix(pixCloseGray(handle, Int32(side), Int32(side))) }

    /// Each pixel of a gray image as the mean of the square around it.
    package func smoothed(radius: Int) throws -> Pix { try Pix(pixBlockconv(handle, Int32(radius), Int32(radius))) }

    /// A gray image, white wherever `mask` has ink.
    package func whitened(under mask: Pix) throws -> Pix {
        let result = try Pix(pixCopy(nil, handle))
        pixSetMasked(result.handle, mask.handle, 255)
        return result
    }

    /// The pixels of a colour image that stand out by their hue, against paper of any tint.
    package func coloredPixels() throws -> Pix {
        let balanced = try Pix(pixCopy(nil, handle))
        try balanced.whitenPaper()
        return try Pix(pixMaskOverColorPixels(balanced.handle, 50, 1))
    }

    /// Takes the paper's tint out of a colour image. Evening out its light too would bleach panels and photographs.
    package func whitenPaper() throws {
        var (paper, red, green, blue): (UInt32, Int32, Int32, Int32) = (0, 0, 0, 0)
        pixGetRankValue(handle, sampling, 0.75, &paper)
        extractRGBValues(paper, &red, &green, &blue)
        guard min(red, green, blue) >= 128 else { return }
        guard pixGlobalNormRGB(handle, handle, red, green, blue, 255) != nil else {
            throw StageFailure("Leptonica could not whiten the paper")
        }
    }
}
