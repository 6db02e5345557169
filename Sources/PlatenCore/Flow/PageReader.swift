/// Takes one scan through enhancement, classification and recognition.
package struct PageReader {
    /// A page, with what led to it.
    package struct Reading {
        package var page: Page
        package let framing: Framing
        package let prepared: EnhancedPage
    }

    private let pipeline: Pipeline
    private let enhancer: any PageEnhancer
    private let engine: any TextEngine
    private let barcodeReader: any BarcodeReader

    package init(pipeline: Pipeline, enhancer: any PageEnhancer, engine: any TextEngine, barcodes: any BarcodeReader) {
        self.pipeline = pipeline
        self.enhancer = enhancer
        self.engine = engine
        barcodeReader = barcodes
    }

    /// Reads a scan, from its pixels to its words. It makes one page, or two if it shows an open book.
    package func read(_ scan: Scan, number: Int, times: inout StageTimes) throws -> [Reading] {
        let framer = Framer(settings: pipeline.enhance, enhancer: enhancer, engine: engine)
        let sheet = try times.measure(.enhance) { try framer.sheet(in: scan) }
        guard let (spread, leaves) = try times.measure(.enhance, { try framer.spread(in: sheet) }) else {
            return [try read(sheet, number: number, times: &times)]
        }
        let readings = try leaves.map { try read($0, number: number, times: &times) }
        let fuller = readings.max { $0.page.lines.count < $1.page.lines.count }
        return spread.isReversed(afterTurningBy: fuller?.page.rotation ?? 0) ? readings.reversed() : readings
    }

    /// Those on a page, if the pipeline has a use for them.
    package func barcodes(in scan: Raster, on page: Page) throws -> [Barcode] {
        guard pipeline.readsBarcodes else { return [] }
        let toPage = Correction(of: page).transform(from: scan.size)
        return try barcodeReader.barcodes(in: scan.gray).map {
            Barcode(kind: $0.kind, text: $0.text, box: toPage.apply(to: $0.box))
        }
    }

    private func read(_ leaf: Framer.Leaf, number: Int, times: inout StageTimes) throws -> Reading {
        let scan = leaf.scan
        let prepared = try times.measure(.enhance) { try prepare(scan) }
        let draft = try times.measure(.recognize) { try engine.draft(prepared, expecting: pipeline.fixedStrategy) }
        let classification = times.measure(.classify) {
            pipeline.classify(
                draft.lines.marking(prepared.ink.tickBoxes), size: prepared.image.size,
                rules: prepared.ink.rules.count { $0.width > $0.height })
        }
        let strategy = pipeline.strategy(for: classification.type)
        let lines = try times.measure(.recognize) { try draft.refined(strategy) }
            .marking(classification.type == .form ? prepared.ink.tickBoxes : [])

        let letterHeight = prepared.glyphs.letterHeight.map { $0 / prepared.scale }
        var page = Page(
            number: number, size: prepared.correction.size, dpi: scan.settledDPI(letterHeight: letterHeight))
        page.rotation = prepared.correction.turn.quarterTurns * 90
        page.skew = prepared.correction.skew.degrees
        page.cropped = leaf.framing.sheet != nil
        page.engine = draft.engine
        page.take(merge(lines, from: prepared, withTextOf: scan), as: classification, strategy: strategy)
        try times.measure(.enhance) {
            page.barcodes = try barcodes(in: scan.image, on: page)
            judge(&page, of: scan, prepared: prepared)
        }
        return Reading(page: page, framing: leaf.framing, prepared: prepared)
    }

    private func prepare(_ scan: Scan) throws -> EnhancedPage {
        var settings = pipeline.enhance
        if !scan.isMovable { (settings.rotate, settings.deskew) = (false, false) }
        return try enhancer.prepare(scan.image, settings: settings, engine: engine)
    }

    private func judge(_ page: inout Page, of scan: Scan, prepared: EnhancedPage) {
        let toScan = prepared.correction.transform(from: scan.image.size).inverse
        let words = page.lines.words.map {
            Word($0.text, box: toScan.apply(to: $0.box), confidence: $0.confidence)
        }
        // Where the resolution is a guess from marks that may be specks, the sheet is taken to be a letter.
        let dpi = scan.dpi == page.dpi ? page.dpi : Double(scan.image.size.longerSide) / 11
        page.blank =
            scan.existingText.isEmpty && BlankJudge(size: scan.image.size, dpi: dpi).isBlank(scan.image, words: words)
        guard !page.blank else { return page.take([], as: .unknown, strategy: page.strategy) }
        page.warnings = ScanQuality.warnings(for: prepared, scan: scan.image.size, words: words)
    }

    /// Brings the lines into the page's pixels, and sees that no word that the page has as text is doubled.
    private func merge(_ lines: [Line], from prepared: EnhancedPage, withTextOf scan: Scan) -> [Line] {
        let read = lines.map { $0.applying(.scale(1 / prepared.scale)) }
        guard !scan.existingText.isEmpty else { return read }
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
        let classification = pipeline.classify(lines, size: size, rules: 0)
        take(lines, as: classification, strategy: pipeline.strategy(for: classification.type))
        engine = Self.existingTextEngine
        blank = lines.isEmpty
    }

    fileprivate mutating func take(_ lines: [Line], as classification: Classification, strategy: Strategy) {
        self.lines = lines
        (type, typeConfidence, typeReasons) = (classification.type, classification.confidence, classification.reasons)
        self.strategy = strategy
        confidence = lines.words.meanConfidence.rounded(places: 3)
    }
}

extension Pipeline {
    fileprivate var fixedStrategy: Strategy? { recognize.strategy ?? classify.type?.strategy }

    fileprivate func strategy(for type: DocumentType) -> Strategy { recognize.strategy ?? type.strategy }

    fileprivate func classify(_ lines: [Line], size: PixelSize, rules: Int) -> Classification {
        classify.type.map { Classification(type: $0, confidence: 1, reasons: ["the pipeline says so"]) }
            ?? Classifier.classify(lines, size: size, rules: rules)
    }
}
