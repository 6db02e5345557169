/// Takes one page through enhancement, classification and recognition.
package struct PageReader {
    /// A page, with what led to it.
    package struct Reading {
        package let page: Page
        package let prepared: PreparedPage
        package let classification: Classification
    }

    private let pipeline: Pipeline
    private let enhancer: any PageEnhancer
    private let engine: any TextEngine

    package init(pipeline: Pipeline, enhancer: any PageEnhancer, engine: any TextEngine) {
        self.pipeline = pipeline
        self.enhancer = enhancer
        self.engine = engine
    }

    /// Reads one page, from its pixels to its words.
    package func read(_ scan: Scan, number: Int, times: inout StageTimes) throws -> Reading {
        let prepared = try times.measure(.enhance) { try prepare(scan) }
        let draft = try times.measure(.recognize) { try engine.draft(prepared, expecting: pipeline.fixedStrategy) }
        let classification = times.measure(.classify) {
            pipeline.classify(draft.lines, size: prepared.image.size, rules: prepared.ink.rules.count)
        }
        let strategy = pipeline.strategy(for: classification.type)
        let lines = try times.measure(.recognize) { try draft.refined(strategy) }

        let letterHeight = prepared.glyphs.letterHeight.map { $0 / prepared.scale }
        var page = Page(
            number: number, size: prepared.correction.size, dpi: scan.settledDPI(letterHeight: letterHeight))
        page.rotation = prepared.correction.turn.quarterTurns * 90
        page.skew = prepared.correction.skew.degrees
        page.engine = draft.engine
        page.take(merge(lines, from: prepared, withTextOf: scan), type: classification.type, strategy: strategy)
        page.blank = page.lines.isEmpty && prepared.glyphs.boxes.isEmpty && prepared.ink.rules.isEmpty
        return Reading(page: page, prepared: prepared, classification: classification)
    }

    private func prepare(_ scan: Scan) throws -> PreparedPage {
        var settings = pipeline.enhance
        if !scan.isMovable { (settings.rotate, settings.deskew) = (false, false) }
        return try enhancer.prepare(scan.image, settings: settings, engine: engine)
    }

    /// Brings the lines into the page's pixels, and sees that no word that the page has as text is doubled.
    private func merge(_ lines: [Line], from prepared: PreparedPage, withTextOf scan: Scan) -> [Line] {
        let read = lines.map { $0.applying(.scale(1 / prepared.scale)) }
        let existing = scan.existingText.map { $0.applying(prepared.correction.transform(from: scan.image.size)) }
        let known = existing.words
        guard pipeline.ingest.existingText == .force else {
            let fresh = read.compactMap { $0.keeping { word in !known.contains { $0.box.covers(word.box) } } }
            return fresh.words.count >= known.count
                ? fresh.interleaved(with: existing) : existing.interleaved(with: fresh)
        }
        // Whoever forces a reading doubts the old text, so it stands in only for words that agree with it.
        return read.compactMap { line in
            let words = line.words.map { word in known.first { $0.text == word.text && $0.box.covers(word.box) } ?? word
            }
            return Line(words: words, baseline: line.baseline, paragraph: line.paragraph)
        }
    }
}

extension Page {
    /// A page that needs no reading, with the text that it has.
    package init(number: Int, size: PixelSize, dpi: Double, existingText lines: [Line], pipeline: Pipeline) {
        self.init(number: number, size: size, dpi: dpi.rounded(places: 3))
        let type = pipeline.classify(lines, size: size, rules: 0).type
        take(lines, type: type, strategy: pipeline.strategy(for: type))
        engine = Self.existingTextEngine
        blank = lines.isEmpty
    }

    fileprivate mutating func take(_ lines: [Line], type: DocumentType, strategy: Strategy) {
        self.lines = lines
        self.type = type
        self.strategy = strategy
        confidence = lines.words.meanConfidence.rounded(places: 3)
    }
}

extension Pipeline {
    fileprivate var fixedStrategy: Strategy? { recognize.strategy ?? classify.type?.strategy }

    fileprivate func strategy(for type: DocumentType) -> Strategy { recognize.strategy ?? type.strategy }

    fileprivate func classify(_ lines: [Line], size: PixelSize, rules: Int) -> Classification {
        classify.type.map { Classification(type: $0, reasons: ["the pipeline says so"]) }
            ?? Classifier.classify(lines, size: size, rules: rules)
    }
}
