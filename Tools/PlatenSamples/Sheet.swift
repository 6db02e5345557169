package import PlatenInterop
package import PlatenModel

/// A sheet of paper to print on, measured in points. It remembers its text.
package final class Sheet {
    package enum Face: String {
        case serif = "Liberation Serif"
        case sans = "Liberation Sans"
        case mono = "Liberation Mono"
        case machineReadable = "OCR B"

        package func font(_ size: Double, isBold: Bool = false) -> Canvas.Font {
            Canvas.Font(rawValue, size: size, isBold: isBold)
        }
    }

    /// The distance between baselines, and what a paragraph adds to it, in font sizes.
    private static let lineSpacing = 1.3
    private static let paragraphSpacing = 0.7

    package let dpi: Double
    private let canvas: Canvas
    private var lines: [String] = []

    package init(width: Double, height: Double, dpi: Double = 300) {
        self.dpi = dpi
        canvas = Canvas(image: PageFrame(box: Rectangle(0, 0, width, height)).pixelSize(dpi: dpi))
    }

    package var raster: Raster { canvas.raster }
    package var text: String { lines.map { $0 + "\n" }.joined() }

    /// Draws anything that is not text.
    package func draw(_ body: (Canvas) -> Void) {
        canvas.transformed(by: .scale(dpi / PageFrame.pointsPerInch)) { body(canvas) }
    }

    package func write(_ text: String, x: Double, y: Double, font: Canvas.Font, color: Canvas.Color = .black) {
        draw { $0.write(text, at: Point(x: x, y: y), font: font, color: color) }
        lines.append(text.split(separator: " ").joined(separator: " "))
    }

    /// Sets paragraphs in a column, and returns the height at which the next line would stand.
    @discardableResult
    package func write(paragraphs: [String], x: Double, y: Double, width: Double, font: Canvas.Font) -> Double {
        var y = y
        for paragraph in paragraphs {
            var words = paragraph.split(separator: " ").map(String.init)[...]
            while var line = words.popFirst() {
                while let next = words.first, measure(line + " " + next, font: font) <= width {
                    line += " " + words.removeFirst()
                }
                write(line, x: x, y: y, font: font)
                y += font.size * Self.lineSpacing
            }
            y += font.size * Self.paragraphSpacing
        }
        return y
    }

    private func measure(_ text: String, font: Canvas.Font) -> Double {
        var width = 0.0
        draw { width = $0.width(of: text, font: font) }
        return width
    }
}
