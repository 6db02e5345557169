import PlatenInterop
package import PlatenModel

/// A sheet to put between two documents in a feeder.
package enum SeparatorSheet {
    /// As wide as A4 and as high as US Letter, so that it prints on either.
    private static let (width, height) = (595.0, 792.0)

    /// The code stands twice, in case a fold or a staple spoils one. Both sides are printed alike.
    package static func draw(_ text: String, at path: FilePath) throws {
        let canvas = try Canvas(pdf: path, width: width, height: height)
        func center(_ line: String, y: Double, font: Canvas.Font) {
            canvas.write(line, at: Point(x: (width - canvas.width(of: line, font: font)) / 2, y: y), font: font)
        }
        for top in [90.0, 532] { try canvas.draw(qrCode: text, in: Rectangle(212, top, 382, top + 170)) }
        center("Separator", y: 380, font: Canvas.Font("sans-serif", size: 30, isBold: true))
        center(
            "A new document starts after this sheet. Any way up will do.", y: 412,
            font: Canvas.Font("sans-serif", size: 12))
        center(text, y: 436, font: Canvas.Font("monospace", size: 12))
        canvas.endPage()
        try canvas.finish()
    }
}
