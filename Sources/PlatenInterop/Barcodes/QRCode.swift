import CQREncode
package import PlatenModel

extension Canvas {
    /// The side of a module, in modules. Neighbours overlap a little, so that no renderer leaves a seam between them.
    private static let moduleSide = 1.02

    /// Fills a square with a QR code, which needs a free margin around it.
    package func draw(qrCode text: String, in square: Rectangle) throws {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_H, QR_MODE_8, 1) else {
            throw PlatenError(.usage, "this text does not fit into a QR code", remedy: "choose a shorter one")
        }
        defer { QRcode_free(code) }
        let side = Int(code.pointee.width)
        transformed(by: Transform.scale(1 / Double(side)).then(.filling(square))) {
            for module in 0..<side * side where code.pointee.data[module] & 1 == 1 {
                let x = Double(module % side)
                let y = Double(module / side)
                fill(Rectangle(x, y, x + Self.moduleSide, y + Self.moduleSide), .black)
            }
        }
    }
}
