import CPNG
package import PlatenModel

extension PNGFile {
    /// Decodes with libpng, onto white paper. Leptonica takes a gray image with one transparent level for
    /// transparent throughout.
    package func decode(_ bytes: [UInt8]) throws -> Raster {
        guard isWhole else { throw PlatenError.damaged("it ends early") }
        let layout: Raster.Layout = isGray && !hasTransparency ? .gray : .color
        var raster = Raster(white: header.size, layout: layout)
        // libpng keeps the address of this structure between the two calls.
        let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
        image.initialize(to: png_image())
        defer {
            png_image_free(image)
            image.deallocate()
        }
        image.pointee.version = UInt32(PNG_IMAGE_VERSION)
        let succeeded = bytes.withUnsafeBytes { data in
            guard png_image_begin_read_from_memory(image, data.baseAddress, data.count) != 0,
                PixelSize(width: Int(image.pointee.width), height: Int(image.pointee.height)) == header.size
            else { return false }
            image.pointee.format = layout == .gray ? 0 : PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
            image.pointee.flags |= UInt32(PNG_IMAGE_FLAG_16BIT_sRGB)
            return png_image_finish_read(image, nil, &raster.bytes, 0, nil) != 0
        }
        guard succeeded else {
            throw PlatenError.damaged(withUnsafeBytes(of: image.pointee.message) { String(terminated: $0) })
        }
        if hasTransparency { raster.flattenAlpha() }
        return raster
    }
}
