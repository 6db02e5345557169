import PlatenInterop
import PlatenModel

/// A line of a page, prepared to be searched for labels.
struct Row {
    let line: Line
    let page: Int
    /// Runs of letters and of digits, folded, each with the index of its word.
    let terms: [(text: String, word: Int)]

    init(_ line: Line, page: Int) {
        self.line = line
        self.page = page
        terms = line.words.enumerated().flatMap { index, word in word.text.terms.map { ($0, index) } }
    }

    var words: [Word] { line.words }

    /// The indices of the words of the first of the phrases that stands here; of those that start alike, the longest.
    func find(_ phrases: Phrases, in range: Range<Int>? = nil) -> Range<Int>? {
        for start in terms.indices where range?.contains(terms[start].word) ?? true {
            guard let length = phrases.length(ofMatchIn: terms.lazy.map(\.text), at: start) else { continue }
            return terms[start].word..<terms[start + length - 1].word + 1
        }
        return nil
    }

    func has(_ phrases: Phrases) -> Bool { find(phrases) != nil }

    func field(_ value: String, words range: Range<Int>, certainty: Double = 1) -> Field {
        let words = Array(words[range])
        return Field(
            value, text: words.text, confidence: certainty * (words.map(\.confidence).min() ?? 0), page: page,
            box: Box(around: words.map(\.box)) ?? line.box)
    }

    /// The words themselves as the value.
    func field(words range: Range<Int>, certainty: Double = 1) -> Field {
        field(words[range].text, words: range, certainty: certainty)
    }

    /// The indices of the words, cut at every wide space.
    var cells: [Range<Int>] {
        line.phrases.reduce(into: []) { cells, phrase in
            let start = cells.last?.upperBound ?? 0
            cells.append(start..<start + phrase.count)
        }
    }

    func box(of range: Range<Int>) -> Box { Box(around: words[range].map(\.box)) ?? line.box }

    /// The cell that stands most nearly in the same column as the box.
    func cell(inColumnOf box: Box) -> Range<Int>? {
        func overlap(_ cell: Range<Int>) -> Int {
            min(self.box(of: cell).right, box.right) - max(self.box(of: cell).left, box.left)
        }
        return cells.filter { overlap($0) > 0 }.max { overlap($0) < overlap($1) }
    }
}

extension [Row] {
    /// From the top, with all that stands at one height as one row, however the page was ordered for reading.
    init(_ page: Page) {
        self = page.lines.joinedIntoRows.map { Row($0, page: page.number) }
    }

    /// The next row, unless it is too far down to belong to this one.
    func row(below index: Int, within heights: Double = 1.8) -> Row? {
        guard index + 1 < count, self[index + 1].page == self[index].page else { return nil }
        let (upper, lower) = (self[index].line.box, self[index + 1].line.box)
        return Double(lower.top - upper.bottom) <= heights * Double(Swift.min(upper.height, lower.height))
            ? self[index + 1] : nil
    }
}

extension Collection<Word> {
    package var text: String { Line(words: Array(self))?.text ?? "" }
}
