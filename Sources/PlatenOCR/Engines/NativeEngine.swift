import PlatenImaging
import PlatenModel

/// Finds a page's lines itself, and runs platen's model or Tesseract's on them, many lines at once.
struct NativeEngine: TextEngine {
    static let name = "native"

    /// Reads every line.
    private let first: LineRecognizer
    /// For languages whose letters the first does not know. They read every line too.
    private let otherScripts: [LineRecognizer]
    /// The first language's installed model, where platen's own reads first.
    private let secondOpinion: LineRecognizer?

    init(_ languages: [InstalledLanguage], kernels: Kernels = .fastest) throws {
        let lexicon = Lexicon(lists: languages.compactMap(\.words))
        func reader(_ model: Model) -> LineRecognizer {
            LineRecognizer(model: model, lexicon: lexicon, kernels: kernels)
        }
        let (latin, others) = (languages.filter(\.isLatin), languages.filter { !$0.isLatin })
        let readers = try (latin.isEmpty ? [] : [reader(.latin())]) + others.map { reader($0.model) }
        guard let leading = readers.first else { throw ModelError.unsupported("no language is given") }
        (first, otherScripts) = (leading, Array(readers.dropFirst()))
        secondOpinion = latin.first.map { reader($0.model) }
    }

    func read(line image: Raster) -> [Word] {
        let letters = PageInk(image, letterHeight: Double(image.size.height) / 2).marks.filter {
            4 * $0.height > image.size.height
        }
        guard let track = TextLineRegion(letters) else { return [] }
        return read([RecognizedLine(track: track, image: image, origin: Point(x: 0, y: 0))]).lines.words
    }

    func draft(_ page: EnhancedPage, expecting strategy: Strategy?) -> Draft {
        let transcripts = read([RecognizedLine](finding: page))
        let lines = transcripts.lines
        return Draft(engine: Self.name, lines: lines, isInReadingOrder: false) { strategy in
            strategy == .fast ? lines : secondTry(for: strategy).revise(transcripts).lines
        }
    }

    private func read(_ transcripts: [RecognizedLine]) -> [RecognizedLine] {
        var transcripts = transcripts
        for (index, chunks) in first.read(transcripts.map(\.whole)).enumerated() { transcripts[index].chunks = chunks }
        for reader in otherScripts {
            for (index, chunks) in reader.read(transcripts.map(\.whole)).enumerated() {
                transcripts[index].chunks = Rereader.surer(of: transcripts[index].chunks, chunks)
            }
        }
        return transcripts
    }

    private func secondTry(for strategy: Strategy) -> Rereader {
        // With several scripts, another reading by one model would outvote the right model's.
        guard otherScripts.isEmpty else { return Rereader(voices: [], budget: 0) }
        // Stretching parts the doubled narrow letters that share a step.
        let wider = Rereader.Voice(reader: first, cut: LineCrop.Cut(zoom: 1.05, stretch: 1.28))
        let smaller = Rereader.Voice(reader: first, cut: LineCrop.Cut(zoom: 0.88))
        func opinion(weight: Double) -> [Rereader.Voice] {
            secondOpinion.map { [Rereader.Voice(reader: $0, weight: weight)] } ?? []
        }
        return switch strategy {
        case .fast: Rereader(voices: [], budget: 0)
        case .balanced: Rereader(voices: [wider] + opinion(weight: 1), budget: 0.25)
        case .accurate: Rereader(voices: [wider] + opinion(weight: 1.5), budget: 0.25)
        case .formOptimized: Rereader(voices: [wider, smaller] + opinion(weight: 1), budget: 1)
        case .structured: Rereader(voices: [wider, smaller], budget: 0.6)
        case .contact: Rereader(voices: [wider, smaller] + opinion(weight: 1), doubt: 0.995, budget: 1)
        }
    }
}
