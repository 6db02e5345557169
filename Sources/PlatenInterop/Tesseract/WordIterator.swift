import CTesseract
import PlatenModel
import PlatenSystem

/// Owns an iterator over the words of Tesseract's last reading.
final class WordIterator {
    private let results: OpaquePointer
    private let layout: OpaquePointer?

    init?(_ results: OpaquePointer?) {
        guard let results else { return nil }
        self.results = results
        layout = TessResultIteratorGetPageIterator(results)
    }

    deinit { TessResultIteratorDelete(results) }

    func lines() -> [Line] {
        var found: [(words: [Word], baseline: Int?, paragraph: Int)] = []
        var paragraph = -1
        repeat {
            if TessPageIteratorIsAtBeginningOf(layout, RIL_PARA) != 0 { paragraph += 1 }
            if TessPageIteratorIsAtBeginningOf(layout, RIL_TEXTLINE) != 0 || found.isEmpty {
                found.append(([], baseline, paragraph))
            }
            if let word { found[found.count - 1].words.append(word) }
        } while TessResultIteratorNext(results, RIL_WORD) != 0
        return found.compactMap { Line(words: $0.words, baseline: $0.baseline, paragraph: $0.paragraph) }
    }

    private var baseline: Int? {
        var x1: Int32 = 0
        var y1: Int32 = 0
        var x2: Int32 = 0
        var y2: Int32 = 0
        return TessPageIteratorBaseline(layout, RIL_TEXTLINE, &x1, &y1, &x2, &y2) != 0 ? Int(y1 + y2) / 2 : nil
    }

    private var word: Word? {
        guard let characters = TessResultIteratorGetUTF8Text(results, RIL_WORD) else { return nil }
        defer { TessDeleteText(characters) }
        // Tesseract marks changes of direction, which viewers work out for themselves.
        let scalars = String(cString: characters).unicodeScalars.filter { !$0.properties.isBidiControl }
        let text = String(String.UnicodeScalarView(scalars)).trimmed
        var left: Int32 = 0
        var top: Int32 = 0
        var right: Int32 = 0
        var bottom: Int32 = 0
        guard !text.isEmpty, TessPageIteratorBoundingBox(layout, RIL_WORD, &left, &top, &right, &bottom) != 0 else {
            return nil
        }
        let confidence = Double(TessResultIteratorConfidence(results, RIL_WORD)) / 100
        let box = Box(left: Int(left), top: Int(top), right: Int(right), bottom: Int(bottom))
        return Word(text, box: box, confidence: confidence.clamped(to: 0...1))
    }
}
