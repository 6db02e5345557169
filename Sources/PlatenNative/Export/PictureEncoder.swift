import PlatenCore

/// Compresses pixels for a PDF.
enum PictureEncoder {
    /// Without loss, unless the pixels come from a lossy file and would then take many times its space.
    static func faithful(_ raster: Raster, wasLossy: Bool, quality: ImageQuality) throws -> Picture {
        let simple = raster.simplified
        if simple.isBilevel { return try bilevel(simple) }
        return wasLossy ? try jpeg(simple, quality: quality.jpegQuality) : try png(Pix(simple))
    }

    static func bilevel(_ raster: Raster) throws -> Picture {
        // Fax coding is made for text. Dithering makes it swell.
        guard let fax = try FaxCoding.encode(raster) else { throw StageFailure("libtiff could not code a page") }
        guard fax.data.count > raster.size.area / 64 else { return fax }
        let deflated = try png(Pix(raster).binarized(below: 128))
        return deflated.data.count < fax.data.count ? deflated : fax
    }

    static func jpeg(_ raster: Raster, quality: Int) throws -> Picture {
        let longestSide = 65500
        guard raster.size.longerSide <= longestSide else { return try png(Pix(raster)) }
        return try held(JPEGFile(Pix(raster).jpeg(quality: quality)).picture)
    }

    private static func png(_ image: Pix) throws -> Picture { try held(PNGFile(image.png()).picture) }

    private static func held(_ picture: Picture?) throws -> Picture {
        guard let picture else { throw StageFailure("Leptonica wrote an image that PDF cannot hold") }
        return picture
    }
}

extension ImageQuality {
    var jpegQuality: Int {
        switch self {
        case .low: 45
        case .medium: 70
        case .high: 88
        }
    }
}
