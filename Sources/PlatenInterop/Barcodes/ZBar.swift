import CZBar
package import PlatenModel

/// Reads barcodes that are upright or level, with ZBar.
package enum ZBar {
    /// Every other row and column is scanned, which halves the work and still crosses any code that can be read.
    private static let scanLineSpacing: Int32 = 2
    /// The four-character code of 8-bit gray.
    private static let grayFormat = "Y800".utf8.reversed().reduce(0) { $0 << 8 | UInt($1) }

    /// The barcodes in a gray image.
    ///
    /// - Parameter back: From the image's pixels to those in which the boxes are wanted.
    package static func scan(_ gray: Raster, back: Transform) -> [Barcode] {
        let scanner = zbar_image_scanner_create()
        let image = zbar_image_create()
        defer {
            zbar_image_destroy(image)
            zbar_image_scanner_destroy(scanner)
        }
        for density in [ZBAR_CFG_X_DENSITY, ZBAR_CFG_Y_DENSITY] {
            zbar_image_scanner_set_config(scanner, ZBAR_NONE, density, scanLineSpacing)
        }
        zbar_image_set_format(image, grayFormat)
        zbar_image_set_size(image, UInt32(gray.size.width), UInt32(gray.size.height))
        return gray.bytes.withUnsafeBytes { pixels in
            zbar_image_set_data(image, pixels.baseAddress, UInt(pixels.count), nil)
            guard zbar_scan_image(scanner, image) > 0, let first = zbar_image_first_symbol(image) else { return [] }
            return sequence(first: first, next: zbar_symbol_next).map { barcode($0, back: back) }
        }
    }

    private static func barcode(_ symbol: OpaquePointer, back: Transform) -> Barcode {
        let data = UnsafeRawBufferPointer(
            start: zbar_symbol_get_data(symbol), count: Int(zbar_symbol_get_data_length(symbol)))
        let points = (0..<zbar_symbol_get_loc_size(symbol)).map { index in
            let x = Double(zbar_symbol_get_loc_x(symbol, index))
            let y = Double(zbar_symbol_get_loc_y(symbol, index))
            let point = back.apply(to: Point(x: x, y: y))
            return Rectangle(point.x, point.y, point.x + 1, point.y + 1).box
        }
        return Barcode(
            kind: String(cString: zbar_get_symbol_name(zbar_symbol_get_type(symbol))),
            text: String(decoding: data, as: UTF8.self),
            box: Box(around: points) ?? .empty)
    }
}
