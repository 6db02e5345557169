import PlatenModel

extension Line {
    /// A line in type 10 pixels wide and 20 high.
    init(_ text: String, x: Int, y: Int, confidence: Double = 0.9) {
        var words: [Word] = []
        var left = x
        for word in text.split(separator: " ") {
            let box = Box(left: left, top: y, right: left + 10 * word.count, bottom: y + 20)
            words.append(Word(String(word), box: box, confidence: confidence))
            left = box.right + 10
        }
        self.init(words: words)!
    }
}

/// Lines under one another, 30 pixels apart.
func column(_ texts: [String], x: Int, y: Int = 0) -> [Line] {
    texts.enumerated().map { row, text in Line(text, x: x, y: y + 30 * row) }
}
