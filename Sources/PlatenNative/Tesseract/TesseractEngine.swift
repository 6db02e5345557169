import CTesseract
package import PlatenCore
import PlatenSystem

/// Tesseract, through its C API. One instance serves one thread at a time.
package final class TesseractEngine: ImageReader {
    package let name = "tesseract"
    private let api: OpaquePointer?

    package static var version: String { String(cString: TessVersion()) }

    package init(languages: [String]) throws {
        let folder = try Languages.folder(holding: languages)
        api = TessBaseAPICreate()
        TessBaseAPISetVariable(api, "debug_file", "/dev/null")
        let status = TessBaseAPIInit2(api, folder.cString, languages.joined(separator: "+"), OEM_LSTM_ONLY)
        // Tesseract is content if it can load any one of the languages.
        if let broken = languages.first(where: { status != 0 || !loadedLanguages.contains($0) }) {
            throw PlatenError(
                .environment, path: folder.appending(broken + Languages.suffix), "Tesseract cannot load this model",
                remedy: "install it again")
        }
    }

    deinit { TessBaseAPIDelete(api) }

    private var loadedLanguages: [String] {
        guard let list = TessBaseAPIGetLoadedLanguagesAsVector(api) else { return [] }
        defer { TessDeleteTextArray(list) }
        return (0...).lazy.map { list[$0] }.prefix { $0 != nil }.compactMap { $0.map { String(cString: $0) } }
    }

    package func read(_ image: Raster, as layout: TextLayout) throws -> [Line] {
        let size = image.size
        guard size.shorterSide >= 4 else { return [] }
        defer { TessBaseAPIClear(api) }
        let mode =
            switch layout {
            case .page: PSM_AUTO
            case .block: PSM_SINGLE_BLOCK
            case .scattered: PSM_SPARSE_TEXT
            case .line: PSM_SINGLE_LINE
            }
        TessBaseAPISetPageSegMode(api, mode)
        // Trying each doubtful line inverted doubles its cost, and a lone line's polarity is known.
        TessBaseAPISetVariable(api, "tessedit_do_invert", layout == .line ? "0" : "1")
        try withExtendedLifetime(Pix(image)) { TessBaseAPISetImage2(api, $0.handle) }
        guard TessBaseAPIRecognize(api, nil) == 0 else { throw StageFailure("Tesseract could not read it") }
        return WordIterator(TessBaseAPIGetIterator(api))?.lines() ?? []
    }
}

/// Owns an iterator over the words of Tesseract's last reading.
private final class WordIterator {
    private let results: OpaquePointer
    private let places: OpaquePointer?

    init?(_ results: OpaquePointer?) {
        guard let results else { return nil }
        self.results = results
        places = TessResultIteratorGetPageIterator(results)
    }

    deinit { TessResultIteratorDelete(results) }

    func lines() -> [Line] {
        var found: [(words: [Word], baseline: Int?, paragraph: Int)] = []
        var paragraph = -1
        repeat {
            if TessPageIteratorIsAtBeginningOf(places, RIL_PARA) != 0 { paragraph += 1 }
            if TessPageIteratorIsAtBeginningOf(places, RIL_TEXTLINE) != 0 || found.isEmpty {
                found.append(([], baseline, paragraph))
            }
            if let word { found[found.count - 1].words.append(word) }
        } while TessResultIteratorNext(results, RIL_WORD) != 0
        return found.compactMap { Line(words: $0.words, baseline: $0.baseline, paragraph: $0.paragraph) }
    }

    private var baseline: Int? {
        var (x1, y1, x2, y2): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
        return TessPageIteratorBaseline(places, RIL_TEXTLINE, &x1, &y1, &x2, &y2) != 0 ? Int(y1 + y2) / 2 : nil
    }

    private var word: Word? {
        guard let characters = TessResultIteratorGetUTF8Text(results, RIL_WORD) else { return nil }
        defer { TessDeleteText(characters) }
        // Tesseract marks changes of direction, which viewers work out for themselves.
        let scalars = String(cString: characters).unicodeScalars.filter { !$0.properties.isBidiControl }
        let text = String(String.UnicodeScalarView(scalars)).trimmed
        var (left, top, right, bottom): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
        guard !text.isEmpty, TessPageIteratorBoundingBox(places, RIL_WORD, &left, &top, &right, &bottom) != 0 else {
            return nil
        }
        let confidence = Double(TessResultIteratorConfidence(results, RIL_WORD)) / 100
        let box = Box(left: Int(left), top: Int(top), right: Int(right), bottom: Int(bottom))
        return Word(text, box: box, confidence: confidence.clamped(to: 0...1))
    }
}
