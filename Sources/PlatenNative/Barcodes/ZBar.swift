import CZBar
package import PlatenCore

/// Reads barcodes at any angle, with ZBar.
package struct ZBar: BarcodeReader {
    package init() {}

    /// A larger scan is searched at this many pixels, which keeps the bars of any printed code apart.
    private static let largestArea = 9e6

    package func barcodes(in gray: Raster) throws -> [Barcode] {
        let scale = min(1, (Self.largestArea / Double(gray.size.area)).squareRoot())
        let image = try gray.scaled(to: gray.size.scaled(by: scale))
        var found = scan(image, back: .scale(1 / scale))
        for bars in SlantedBars.find(in: image) {
            let side = Int(2 * bars.box.center.distance(to: Point(x: Double(bars.box.left), y: Double(bars.box.top))))
            let size = PixelSize(width: side, height: side)
            let turn = Transform.turn(bars.turn, about: bars.box.center, to: size.center)
            found += scan(image.warped(to: size, by: turn), back: turn.inverse.then(.scale(1 / scale)))
        }
        // Dust and the ragged edges of a black-and-white scan break up the bars, and a blur mends them.
        if found.isEmpty, image.size.shorterSide > 8 {
            found = scan(try image.scaled(to: image.size.scaled(by: 0.5)), back: .scale(2 / scale))
        }
        let distinct = found.indices.filter { index in !found[..<index].contains { $0.text == found[index].text } }
        return distinct.map { found[$0] }.sorted { ($0.box.top, $0.box.left) < ($1.box.top, $1.box.left) }
    }

    private func scan(_ gray: Raster, back: Transform) -> [Barcode] {
        let (scanner, image) = (zbar_image_scanner_create(), zbar_image_create())
        defer {
            zbar_image_destroy(image)
            zbar_image_scanner_destroy(scanner)
        }
        for density in [ZBAR_CFG_X_DENSITY, ZBAR_CFG_Y_DENSITY] {
            zbar_image_scanner_set_config(scanner, ZBAR_NONE, density, 2)
        }
        zbar_image_set_format(image, "Y800".utf8.reversed().reduce(0) { $0 << 8 | UInt($1) })
        zbar_image_set_size(image, UInt32(gray.size.width), UInt32(gray.size.height))
        return gray.bytes.withUnsafeBytes { pixels in
            zbar_image_set_data(image, pixels.baseAddress, UInt(pixels.count), nil)
            guard zbar_scan_image(scanner, image) > 0, let first = zbar_image_first_symbol(image) else { return [] }
            return sequence(first: first, next: zbar_symbol_next).map { barcode($0, back: back) }
        }
    }

    private func barcode(_ symbol: OpaquePointer, back: Transform) -> Barcode {
        let data = UnsafeRawBufferPointer(
            start: zbar_symbol_get_data(symbol), count: Int(zbar_symbol_get_data_length(symbol)))
        let points = (0..<zbar_symbol_get_loc_size(symbol)).map { index in
            let point = back.apply(
                to: Point(
                    x: Double(zbar_symbol_get_loc_x(symbol, index)), y: Double(zbar_symbol_get_loc_y(symbol, index))))
            return Rectangle(point.x, point.y, point.x + 1, point.y + 1).box
        }
        return Barcode(
            kind: String(cString: zbar_get_symbol_name(zbar_symbol_get_type(symbol))),
            text: String(decoding: data, as: UTF8.self),
            box: Box(around: points) ?? .empty)
    }
}
