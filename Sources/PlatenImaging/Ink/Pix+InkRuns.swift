import PlatenInterop
package import PlatenModel

extension Pix {
    package convenience init(_ ink: InkRuns, size: PixelSize) throws {
        try self.init(bilevel: size)
        let (words, wordsInRow) = (words, wordsInRow)
        for run in ink.runs {
            let (start, end) = (Int(run.start), Int(run.end))
            precondition(end <= size.width && Int(run.row) < size.height)
            for word in start / 32...(end - 1) / 32 {
                let (from, to) = (max(0, start - 32 * word), end - 32 * word)
                words[Int(run.row) * wordsInRow + word] |= UInt32.max >> from & ~(UInt32.max >> to)
            }
        }
    }
}
