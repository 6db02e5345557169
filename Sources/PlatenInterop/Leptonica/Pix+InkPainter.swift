import PlatenModel

extension Pix {
    /// Sets stretches of ink in an image of one bit. A page has very many, so the image's layout is looked up once.
    package struct InkPainter {
        /// Keeps `words` alive.
        private let image: Pix
        private let words: UnsafeMutableBufferPointer<UInt32>
        private let wordsInRow: Int
        private let size: PixelSize

        package init(_ image: Pix) {
            precondition(image.depth == 1)
            self.image = image
            words = image.words
            wordsInRow = image.wordsInRow
            size = image.size
        }

        /// Makes the pixels of a row ink, from `start` up to but not including `end`.
        package func paint(row: Int, from start: Int, to end: Int) {
            precondition(start >= 0 && end <= size.width && row >= 0 && row < size.height)
            for word in start / 32...(end - 1) / 32 {
                let fromStart = UInt32.max >> max(0, start - 32 * word)
                let fromEnd = UInt32.max >> (end - 32 * word)
                words[row * wordsInRow + word] |= fromStart & ~fromEnd
            }
        }
    }
}
