import CLeptonica
import PlatenCore

extension Pix {
    /// The GIF's first image, with the transparent colour made white.
    static func decoding(gif bytes: [UInt8], transparentIndex: Int?) throws -> Raster {
        guard let image = try? Pix(pixReadMemGif(bytes, bytes.count)) else {
            throw PlatenError.damaged("its pixels cannot be decoded")
        }
        if let transparentIndex {
            pixcmapResetColor(pixGetColormap(image.handle), Int32(transparentIndex), 255, 255, 255)
        }
        return try image.raster()
    }

    static func decoding(webp bytes: [UInt8]) throws -> Raster {
        guard let image = try? Pix(pixReadMemWebP(bytes, bytes.count)) else {
            throw PlatenError.damaged("its pixels cannot be decoded")
        }
        var raster = try image.raster()
        if pixGetSpp(image.handle) == 4 { raster.flattenAlpha() }
        return raster
    }

    /// A PNG file, with a palette where a colour image has few enough colours.
    func png(dpi: Double = 0) throws -> [UInt8] {
        let image = try withPalette() ?? self
        image.setResolution(dpi)
        return try Self.bytes { pixWriteMemPng(&$0, &$1, image.handle, 0) }
    }

    /// A JPEG file. Progressive coding makes it a tenth smaller.
    func jpeg(quality: Int, dpi: Double = 0) throws -> [UInt8] {
        setResolution(dpi)
        return try Self.bytes { pixWriteMemJpeg(&$0, &$1, handle, Int32(quality), 1) }
    }

    /// Nil unless that loses nothing. Leptonica counts and finds colours by a hash, and takes two that collide for one.
    private func withPalette() throws -> Pix? {
        var (count, isSame): (Int32, Int32) = (0, 0)
        if depth == 32 { pixNumColors(handle, 1, &count) }
        guard (1...256).contains(count), let indexed = try? Pix(pixConvertRGBToCmapLossless(handle)) else { return nil }
        pixEqual(handle, indexed.handle, &isSame)
        return isSame == 1 ? indexed : nil
    }

    private func setResolution(_ dpi: Double) {
        pixSetResolution(handle, Int32(Int(nearest: dpi)), Int32(Int(nearest: dpi)))
    }
}
