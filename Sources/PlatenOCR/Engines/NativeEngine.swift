import PlatenImaging
import PlatenModel

/// Finds a page's lines itself, and runs platen's model or Tesseract's on them, many lines at once.
struct NativeEngine: TextEngine {
    static let name = "native"

    /// Of the height of a line's image. A lower mark is a stop, or a part of the next line.
    private static let lowestLetter = Ratio(1, 4)

    /// The recognizer that reads every line first.
    private let primary: LineRecognizer
    /// The recognizers for languages whose letters the primary one does not know. They read every line too.
    private let otherScripts: [LineRecognizer]
    /// The first language's installed model, where platen's own is the primary one.
    private let installed: LineRecognizer?

    init(_ languages: [InstalledLanguage], kernels: Kernels = .fastest) throws {
        let lexicon = Lexicon(lists: languages.compactMap(\.words))
        func recognizer(_ model: RecognitionModel) -> LineRecognizer {
            LineRecognizer(model: model, lexicon: lexicon, kernels: kernels)
        }
        let firstLatin = languages.first(where: \.isLatin)
        var models = languages.filter { !$0.isLatin }.map(\.model)
        if firstLatin != nil { models.insert(try .latin(), at: 0) }
        guard let first = models.first else { throw ModelError.unsupported("no language is given") }
        primary = recognizer(first)
        otherScripts = models.dropFirst().map(recognizer)
        installed = firstLatin.map { recognizer($0.model) }
    }

    func read(line image: Raster) -> [Word] {
        let marks = PageInk(image, letterHeight: Double(image.size.height) / 2).marks
        let letters = marks.filter { $0.height > Self.lowestLetter * image.size.height }
        guard let region = TextLineRegion(letters) else { return [] }
        return read([RecognizedLine(region: region, image: image)]).lines.words
    }

    func draft(_ page: EnhancedPage, expecting strategy: Strategy?) -> Draft {
        let recognized = read([RecognizedLine](finding: page))
        let lines = recognized.lines
        return Draft(engine: Self.name, lines: lines, isInReadingOrder: false) { strategy in
            // With several scripts, another reading by one model would outvote the right model's.
            guard otherScripts.isEmpty, let rereader = Rereader(for: strategy, primary: primary, installed: installed)
            else { return lines }
            return rereader.revise(recognized).lines
        }
    }

    private func read(_ unread: [RecognizedLine]) -> [RecognizedLine] {
        var lines = unread
        let inputs = unread.map(\.wholeInput)
        for (index, segments) in primary.read(inputs).enumerated() { lines[index].segments = segments }
        for recognizer in otherScripts {
            for (index, segments) in recognizer.read(inputs).enumerated() {
                lines[index].segments = Voting.surer(of: lines[index].segments, segments)
            }
        }
        return lines
    }
}
