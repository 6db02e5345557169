import CLeptonica
import PlatenCore

extension Pix {
    /// Every how many pixels a statistic looks at, in each direction.
    private var sampling: Int32 { Int32(max(1, size.shorterSide / 150)) }

    /// Of a gray image whose background is even.
    func tones() throws -> Tones {
        let side = Int32(min(max(8, size.shorterSide / 100), size.shorterSide))
        let darkest = try Pix(pixScaleGrayMinMax(handle, side, side, Int32(L_CHOOSE_MIN)))
        let lightest = try Pix(pixScaleGrayMinMax(handle, side, side, Int32(L_CHOOSE_MAX)))
        return Tones(darkest: darkest.packedRows, lightest: lightest.packedRows)
    }

    /// The gray level that the given share of the pixels lies below.
    func level(rank: Double) -> Int {
        var level: UInt32 = 0
        pixGetRankValue(handle, sampling, Float(rank), &level)
        return Int(level)
    }

    /// A gray image with its paper white all over, whatever light it was in.
    func withEvenBackground() throws -> Pix {
        let tile = Int32(max(4, size.shorterSide / 200))
        guard size.shorterSide >= 8 * tile else { return self }
        let brightest = try Pix(pixScaleGrayMinMax(handle, tile, tile, Int32(L_CHOOSE_MAX)))
        // Closing takes out the bold strokes that fill whole tiles.
        let closed = try Pix(pixCloseGray(brightest.handle, 7, 7))
        let paper = try Pix(pixExtendByReplication(closed.handle, 1, 1))
        guard paper.level(rank: 0.02) < 245 else { return self }
        // What is darker than any shadow is ink or a picture, and stays dark.
        let darkest = Int32(max(16, paper.level(rank: 0.9) / 4))
        pixThresholdToValue(paper.handle, paper.handle, darkest, darkest - 1)
        let gains = try Pix(pixGetInvBackgroundMap(paper.handle, 255, 1, 1))
        return try Pix(pixApplyInvBackgroundGrayMap(handle, gains.handle, tile, tile))
    }

    /// Spreads the levels from `black` to `white` over the whole range.
    func stretched(black: Int, white: Int) throws -> Pix {
        try Pix(pixGammaTRC(nil, handle, 1, Int32(max(0, black)), Int32(max(white, black + 1))))
    }

    /// Each pixel of a gray image as the mean of the square around it.
    func smoothed(radius: Int) throws -> Pix { try Pix(pixBlockconv(handle, Int32(radius), Int32(radius))) }

    /// A gray image, white wherever `mask` has ink.
    func whitened(under mask: Pix) throws -> Pix {
        let result = try Pix(pixCopy(nil, handle))
        pixSetMasked(result.handle, mask.handle, 255)
        return result
    }

    /// The pixels of a colour image that stand out by their hue, against paper of any tint.
    func coloredPixels() throws -> Pix {
        let balanced = try withWhitePaper()
        return try Pix(pixMaskOverColorPixels(balanced.handle, 50, 1))
    }

    /// A colour image less the tint of its paper. Evening out its light too would bleach panels and photographs.
    func withWhitePaper() throws -> Pix {
        var (paper, red, green, blue): (UInt32, Int32, Int32, Int32) = (0, 0, 0, 0)
        pixGetRankValue(handle, sampling, 0.75, &paper)
        extractRGBValues(paper, &red, &green, &blue)
        guard min(red, green, blue) >= 128 else { return self }
        return try Pix(pixGlobalNormRGB(nil, handle, red, green, blue, 255))
    }
}
