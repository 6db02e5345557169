import CLeptonica
package import PlatenModel

extension Pix {
    /// The GIF's first image, with the transparent colour made white.
    package static func decoding(gif bytes: [UInt8], transparentIndex: Int?) throws -> Raster {
        guard let image = try? Pix(pixReadMemGif(bytes, bytes.count)) else {
            throw PlatenError.damaged("its pixels cannot be decoded")
        }
        if let transparentIndex {
            pixcmapResetColor(pixGetColormap(image.handle), Int32(transparentIndex), 255, 255, 255)
        }
        return try image.raster()
    }

    package static func decoding(webp bytes: [UInt8]) throws -> Raster {
        guard let image = try? Pix(pixReadMemWebP(bytes, bytes.count)) else {
            throw PlatenError.damaged("its pixels cannot be decoded")
        }
        var raster = try image.raster()
        if pixGetSpp(image.handle) == 4 { raster.flattenAlpha() }
        return raster
    }

    /// Above this many bytes of pixels, as A4 has in colour at about 800 dpi, time and memory come first. The last
    /// tenth of compression would cost a minute in a PNG, and in a JPEG nearly as much memory as the image has.
    private static let hugeBytes = 256 << 20
    /// zlib's quickest level that still compresses.
    private static let quickZlibLevel: Int32 = 1

    private var isHuge: Bool { 4 * words.count > Self.hugeBytes }

    /// A PNG file, with a palette where a colour image has few enough colours.
    package func png(dpi: Double = 0) throws -> [UInt8] {
        let image = try withPalette() ?? self
        image.setResolution(dpi)
        if image.isHuge { pixSetZlibCompression(image.handle, Self.quickZlibLevel) }
        // Leptonica's own buffer grows by copying. Of this one, only what is written takes memory.
        return try [UInt8](unsafeUninitializedCapacity: image.mostPNGBytes) { buffer, count in
            let failure = StageFailure("Leptonica could not compress an image")
            guard let stream = fmemopen(buffer.baseAddress, buffer.count, "w") else { throw failure }
            defer { fclose(stream) }
            guard pixWriteStreamPng(stream, image.handle, 0) == 0, fflush(stream) == 0 else { throw failure }
            count = ftell(stream)
        }
    }

    /// The most bytes that the image's PNG can take. Each row gains a filter's byte, deflate and the chunks add far less
    /// than a sixteenth, and the header with a palette has about a kilobyte.
    private var mostPNGBytes: Int { (4 * words.count + size.height) * 17 / 16 + 4096 }

    /// A JPEG file. Progressive coding makes it a tenth smaller.
    ///
    /// - Parameter halvesChroma: Whether hues get half the resolution that brightness has.
    package func jpeg(quality: Int, dpi: Double = 0, halvesChroma: Bool = true) throws -> [UInt8] {
        setResolution(dpi)
        pixSetChromaSampling(handle, halvesChroma ? 1 : 0)
        let isProgressive: Int32 = isHuge ? 0 : 1
        return try Self.bytes { pixWriteMemJpeg(&$0, &$1, handle, Int32(quality), isProgressive) }
    }

    /// The image with a palette, or nil unless that loses nothing. Leptonica finds colours by a hash, and takes two
    /// that collide for one.
    private func withPalette() throws -> Pix? {
        guard depth == 32, Raster.fitsPalette(words.lazy.map { $0 >> 8 }),
            let indexed = try? Pix(pixConvertRGBToCmapLossless(handle))
        else { return nil }
        var isSame: Int32 = 0
        pixEqual(handle, indexed.handle, &isSame)
        return isSame == 1 ? indexed : nil
    }

    private func setResolution(_ dpi: Double) {
        pixSetResolution(handle, Int32(Int(nearest: dpi)), Int32(Int(nearest: dpi)))
    }
}
