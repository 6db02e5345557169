import PlatenInterop
package import PlatenModel

extension Pix {
    /// A bilevel image of the ink. Leptonica packs 32 pixels into a word, the leftmost in its highest bit.
    package convenience init(_ ink: InkRuns, size: PixelSize) throws {
        try self.init(bilevel: size)
        let words = words
        let wordsInRow = wordsInRow
        for run in ink.runs {
            let start = Int(run.start)
            let end = Int(run.end)
            precondition(end <= size.width && Int(run.row) < size.height)
            for word in start / 32...(end - 1) / 32 {
                let fromStart = UInt32.max >> max(0, start - 32 * word)
                let fromEnd = UInt32.max >> (end - 32 * word)
                words[Int(run.row) * wordsInRow + word] |= fromStart & ~fromEnd
            }
        }
    }
}
