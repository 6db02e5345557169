import PlatenModel

/// Some neighbouring words of a row.
struct RowSpan {
    let row: Row
    /// The indices of the words in the row.
    let range: Range<Int>

    var words: ArraySlice<Word> { row.words[range] }
    var text: String { words.text }
    var box: Box { Box(around: words.map(\.box)) ?? row.line.box }

    /// The confidence of the least sure word, since one misread word spoils a value.
    var confidence: Double { words.map(\.confidence).min() ?? 0 }

    /// Whether one of the phrases starts within these words.
    func has(_ phrases: Phrases) -> Bool { row.find(phrases, in: range) != nil }

    /// The field that these words state.
    ///
    /// - Parameters:
    ///   - value: The standard form of the words. Without one, the value is their text.
    ///   - certainty: How sure it is that these are the right words, from 0 to 1. It scales their confidence.
    func field(_ value: String? = nil, certainty: Double = 1) -> Field {
        let text = text
        return Field(value ?? text, text: text, confidence: certainty * confidence, page: row.page, box: box)
    }
}
