import PlatenInterop
package import PlatenModel

extension Pix {
    /// A bilevel image of the ink.
    package convenience init(_ ink: InkRuns, size: PixelSize) throws {
        try self.init(bilevel: size)
        let painter = InkPainter(self)
        for run in ink.runs { painter.paint(row: Int(run.row), from: Int(run.start), to: Int(run.end)) }
    }
}
