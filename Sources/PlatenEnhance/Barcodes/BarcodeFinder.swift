import PlatenImaging
import PlatenInterop
package import PlatenModel

/// Finds the barcodes on a page, at any angle.
package enum BarcodeFinder {
    /// The barcodes in a page's scan, from the top, and in the page's pixels.
    package static func barcodes(in scan: Raster, on page: Page) throws -> [Barcode] {
        let toPage = Correction(of: page).transform(from: scan.size)
        return try barcodes(in: scan.gray, dpi: page.dpi).map {
            Barcode(kind: $0.kind, text: $0.text, box: toPage.apply(to: $0.box))
        }
    }

    /// A page's barcodes if it may have a QR code, and else none. That is far quicker on a page without one.
    package static func qrCodes(in scan: Raster, on page: Page) throws -> [Barcode] {
        let gray = scan.gray
        let isPromising = try FinderPatterns.arePresent(in: gray) || SmallCodes.mayBePresent(in: gray, dpi: page.dpi)
        return isPromising ? try barcodes(in: gray, on: page) : []
    }

    /// A larger scan is searched at this many pixels, which keeps the bars of any printed code apart.
    private static let largestArea = 9e6
    /// Dust and the ragged edges of a black-and-white scan break up the bars. Shrinking by this factor mends them.
    private static let blurFactor = 2.0
    /// In pixels. An image that is no larger has no room for a code once it is shrunk.
    private static let smallestSide = 8

    private static func barcodes(in gray: Raster, dpi: Double) throws -> [Barcode] {
        let scale = min(1, (Self.largestArea / Double(gray.size.area)).squareRoot())
        let image = try gray.scaled(to: gray.size.scaled(by: scale))
        var found = ZBar.scan(image, back: .scale(1 / scale))
        for bars in SlantedBars.find(in: image) {
            let corner = Point(x: Double(bars.box.left), y: Double(bars.box.top))
            let diagonal = Int(2 * bars.box.center.distance(to: corner))
            let size = PixelSize(width: diagonal, height: diagonal)
            let turn = Transform.turn(bars.turn, about: bars.box.center, to: size.center)
            found += ZBar.scan(image.warped(to: size, by: turn), back: turn.inverse.then(.scale(1 / scale)))
        }
        if found.isEmpty, image.size.shorterSide > smallestSide {
            let blurred = try image.scaled(to: image.size.scaled(by: 1 / blurFactor))
            found = ZBar.scan(blurred, back: .scale(blurFactor / scale))
        }
        found += try SmallCodes.barcodes(in: gray, dpi: dpi, besides: found)
        if let patch = PatchCode.find(in: gray) { found.append(patch) }
        let distinct = found.indices.filter { index in !found[..<index].contains { $0.text == found[index].text } }
        return distinct.map { found[$0] }.sorted { ($0.box.top, $0.box.left) < ($1.box.top, $1.box.left) }
    }
}
