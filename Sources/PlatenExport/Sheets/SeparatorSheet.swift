import PlatenInterop
package import PlatenModel

/// A sheet to put between two documents in a feeder.
package enum SeparatorSheet {
    /// As wide as A4 and as high as US Letter, so that it prints on either.
    private static let width = 595.0
    private static let height = 792.0
    /// The codes are 6 cm wide and centred, in points.
    private static let codeSide = 170.0
    private static let codeLeft = 212.0
    /// The code stands twice, in case a fold or a staple spoils one.
    private static let codeTops = [90.0, 532]

    /// Writes the sheet as a PDF. Both sides are printed alike.
    package static func draw(_ text: String, at path: FilePath) throws {
        let canvas = try Canvas(pdf: path, width: width, height: height)
        func center(_ line: String, y: Double, font: Canvas.Font) {
            canvas.write(line, at: Point(x: (width - canvas.width(of: line, font: font)) / 2, y: y), font: font)
        }
        for top in codeTops {
            try canvas.draw(qrCode: text, in: Rectangle(codeLeft, top, codeLeft + codeSide, top + codeSide))
        }
        center("Separator", y: 380, font: Canvas.Font("sans-serif", size: 30, isBold: true))
        center(
            "A new document starts after this sheet. Any way up will do.", y: 412,
            font: Canvas.Font("sans-serif", size: 12))
        center(text, y: 436, font: Canvas.Font("monospace", size: 12))
        canvas.endPage()
        try canvas.finish()
    }
}
