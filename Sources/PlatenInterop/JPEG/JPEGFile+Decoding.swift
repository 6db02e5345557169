import CCodecs
package import PlatenModel

extension JPEGFile {
    /// Decodes with libjpeg, which is quicker where no colour is wanted.
    ///
    /// - Parameter isInverted: Overrides what the file says. Inside a PDF, the PDF decides.
    package func decode(inColor: Bool, isInverted: Bool? = nil) throws -> Raster {
        let size = header.size
        let target =
            switch colors {
            case .cmyk: jpeg_to_cmyk
            case .rgb where inColor: jpeg_to_rgba
            default: jpeg_to_gray
            }
        let layout: Raster.Layout = target == jpeg_to_gray ? .gray : .color
        var pixels = [UInt8](repeating: 0, count: size.area * layout.bytesPerPixel)
        var message = [CChar](repeating: 0, count: Int(codec_message_size))
        guard jpeg_decode(bytes, bytes.count, target, &pixels, size.width, size.height, &message) else {
            throw PlatenError.damaged(String(terminated: message))
        }
        let isInverted = isInverted ?? self.isInverted
        guard colors == .cmyk else {
            let raster = Raster(size: size, layout: layout, bytes: pixels)
            return isInverted ? raster.inverted : raster
        }
        return try PackedSamples(size: size, bits: 8, colors: .cmyk, isInverted: isInverted).unpack(pixels[...])
    }
}
