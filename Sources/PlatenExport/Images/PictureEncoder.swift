import PlatenInterop
import PlatenModel

/// Compresses pixels for a PDF.
enum PictureEncoder {
    /// Fax coding is made for text. Where it takes more than a byte for so many pixels, as on a dithered picture,
    /// deflate may do better.
    private static let faxPixelsPerByte = 64
    /// libdeflate is several times as fast as libpng, but needs a copy of the whole image. This is A4 in colour at 400 dpi.
    private static let mostBytesAtOnce = 64 << 20
    /// libjpeg's limit, in pixels.
    private static let longestJPEGSide = 65500

    /// Compresses without loss, unless the pixels come from a lossy file and would then take many times its space.
    static func faithful(_ raster: Raster, wasLossy: Bool, quality: ImageQuality) throws -> Picture {
        var simple = raster.simplified
        if simple.isBilevel { return try bilevel(simple) }
        if wasLossy { return try jpeg(simple, quality: quality.jpegQuality) }
        guard simple.bytes.count <= mostBytesAtOnce, !simple.fitsPalette else {
            return try picture(ofPNG: simple.withPix { try $0.png() })
        }
        let layout = Picture.Layout(
            size: simple.size, bits: 8, colors: simple.layout == .gray ? .gray : .rgb, coding: .png)
        return Picture(layout, data: try deflated(rowDifferences(of: simple)))
    }

    /// The rows as PNG's filter "Up" has them: each is that filter's number, and its differences from the row above.
    private static func rowDifferences(of raster: Raster) -> [UInt8] {
        let filter: UInt8 = 2
        var above = raster.samples(inRows: 0..<1).map { _ in UInt8(0) }
        let length = above.count + 1
        return Array(unsafeUninitializedCapacity: length * raster.height) { differences, count in
            for row in 0..<raster.height {
                let samples = raster.samples(inRows: row..<row + 1)
                differences[count] = filter
                let target = differences.extracting(count + 1..<count + length)
                samples.withUnsafeBufferPointer { samples in
                    above.withUnsafeBufferPointer { above in
                        for index in target.indices { target[index] = samples[index] &- above[index] }
                    }
                }
                above = samples
                count += length
            }
        }
    }

    /// Compresses a black-and-white image with fax coding or deflate, whichever is smaller.
    static func bilevel(_ raster: Raster) throws -> Picture {
        guard let fax = try FaxCoding.encode(raster) else { throw StageFailure("libtiff could not code a page") }
        guard fax.data.count > raster.size.area / faxPixelsPerByte else { return fax }
        let deflated = try picture(ofPNG: Pix(raster).binarized(below: Pix.midGray).png())
        return deflated.data.count < fax.data.count ? deflated : fax
    }

    /// Compresses a black-and-white image as far as can be done without loss.
    static func compact(bilevel raster: Raster) throws -> Picture {
        try raster.size.longerSide <= JBIG2Encoder.longestSide ? JBIG2Encoder.encode(raster) : bilevel(raster)
    }

    static func jpeg(_ raster: consuming Raster, quality: Int, halvesChroma: Bool = true) throws -> Picture {
        guard raster.size.longerSide <= longestJPEGSide else {
            return try picture(ofPNG: raster.withPix { try $0.png() })
        }
        return try required(
            JPEGFile(raster.withPix { try $0.jpeg(quality: quality, halvesChroma: halvesChroma) }).picture)
    }

    private static func picture(ofPNG file: [UInt8]) throws -> Picture { try required(PNGFile(file).picture) }

    private static func required(_ picture: Picture?) throws -> Picture {
        guard let picture else { throw StageFailure("Leptonica wrote an image that PDF cannot hold") }
        return picture
    }
}

extension ImageQuality {
    /// The quality on libjpeg's scale.
    var jpegQuality: Int {
        switch self {
        case .low: 45
        case .medium: 70
        case .high: 88
        }
    }
}
