import PlatenInterop
import PlatenModel

/// Compresses pixels for a PDF.
enum PictureEncoder {
    /// Without loss, unless the pixels come from a lossy file and would then take many times its space.
    static func faithful(_ raster: Raster, wasLossy: Bool, quality: ImageQuality) throws -> Picture {
        var simple = raster.simplified
        if simple.isBilevel { return try bilevel(simple) }
        if wasLossy { return try jpeg(simple, quality: quality.jpegQuality) }
        return try picture(ofPNG: simple.withPix { try $0.png() })
    }

    static func bilevel(_ raster: Raster) throws -> Picture {
        // Fax coding is made for text. Dithering makes it swell.
        guard let fax = try FaxCoding.encode(raster) else { throw StageFailure("libtiff could not code a page") }
        guard fax.data.count > raster.size.area / 64 else { return fax }
        let deflated = try picture(ofPNG: Pix(raster).binarized(below: 128).png())
        return deflated.data.count < fax.data.count ? deflated : fax
    }

    static func jpeg(_ raster: consuming Raster, quality: Int) throws -> Picture {
        let longestSide = 65500
        guard raster.size.longerSide <= longestSide else { return try picture(ofPNG: raster.withPix { try $0.png() }) }
        return try held(JPEGFile(raster.withPix { try $0.jpeg(quality: quality) }).picture)
    }

    private static func picture(ofPNG file: [UInt8]) throws -> Picture { try held(PNGFile(file).picture) }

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
