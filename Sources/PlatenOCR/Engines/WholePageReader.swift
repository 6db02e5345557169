import PlatenImaging
import PlatenInterop
import PlatenModel

/// Reads one page with an `OCREngine`, as often and in as many ways as a strategy wants.
struct WholePageReader {
    /// The lines of a page, and the layout that the engine was told to expect.
    struct Reading {
        let lines: [Line]
        let layout: TextLayout
    }

    let engine: any OCREngine
    let page: EnhancedPage

    /// Only a till roll is this much longer than it is wide.
    private static let rollElongation = 1.75
    /// Whole rows are worth a few misread words, but not many: a reading without them must score this many times more.
    private static let preferenceForRows = 1.15
    /// Below this confidence a line is worth reading again.
    private static let doubtfulConfidence = 0.75
    /// What is read outside the page's layout must be this sure, since most of it is not text.
    private static let leastConfidenceOfMissedWord = 0.7
    /// For the same reason it must have this many marks, and be read as this many letters or digits.
    private static let shortestMissedWord = 2
    /// The lines of one page that each kind of rereading may take, since each is a call of the engine.
    private static let lineBudget = 24
    /// A line is read again at this scale, so that the engine does not see the same pixels twice.
    private static let rereadingScale = 1.5
    /// The new reading must be this much surer, since confidences vary by chance.
    private static let leastConfidenceGain = 0.05
    /// It must keep this share of the characters, or it may be surer only for having dropped the hard ones.
    private static let leastKeptShare = Ratio(3, 4)
    /// Of a line's height. An engine reads a line badly without some paper around it.
    private static let marginAcross = Ratio(1, 3)
    private static let marginDown = Ratio(1, 6)

    /// Where the strategy is known beforehand, or the page's shape gives it away, the first reading is already the one
    /// that it wants.
    func firstReading(expecting strategy: Strategy?) throws -> Reading {
        let isRoll = Double(page.image.size.height) >= Double(page.image.size.width) * Self.rollElongation
        let layout: TextLayout = strategy == .structured || (strategy == nil && isRoll) ? .block : .page
        let lines = page.glyphs.boxes.isEmpty ? [] : try engine.read(page.image, as: layout)
        return Reading(lines: lines, layout: layout)
    }

    func refine(_ first: Reading, by strategy: Strategy) throws -> [Line] {
        guard !page.glyphs.boxes.isEmpty else { return [] }
        switch strategy {
        case .fast:
            return first.lines
        case .balanced:
            return try addingMissedText(to: first.lines, from: page.image)
        case .accurate:
            let lines = try addingMissedText(to: first.lines, from: page.image)
            return try rereading(lines) { $0.confidence < Self.doubtfulConfidence }
        case .formOptimized:
            let image = try RuleEraser(Pix(page.image), letterHeight: page.glyphs.letterHeight).erased().raster()
            let lines = try better(first.lines, engine.read(image, as: .scattered))
            return try addingMissedText(to: lines, from: image)
        case .structured:
            guard first.layout != .block else { return first.lines }
            return try better(engine.read(page.image, as: .block), first.lines, margin: Self.preferenceForRows)
        case .contact:
            let lines = try better(first.lines, engine.read(page.image, as: .scattered))
            return try rereading(lines) { $0.confidence < Self.doubtfulConfidence || $0.text.isContactDetail }
        }
    }

    /// The second reading if it is sure of more characters than the first, by the given factor.
    private func better(_ first: [Line], _ second: [Line], margin: Double = 1) -> [Line] {
        second.confidenceScore > first.confidenceScore * margin ? second : first
    }

    /// Reads the runs of letters that no word covers: captions, page numbers, cells and text beside pictures.
    private func addingMissedText(to lines: [Line], from image: Raster) throws -> [Line] {
        func isRead(_ glyph: Box) -> Bool {
            lines.contains { line in
                line.box.covers(glyph) && line.words.contains { $0.box.expanded(x: glyph.width, y: 0).covers(glyph) }
            }
        }
        func isNew(_ word: Word) -> Bool {
            word.confidence >= Self.leastConfidenceOfMissedWord
                && word.text.count { $0.isLetter || $0.isNumber } >= Self.shortestMissedWord
                && !lines.contains { line in line.words.contains { $0.box.covers(word.box) } }
        }
        let runs = Glyphs(page.glyphs.boxes.filter { !isRead($0) }).runs.filter { $0.count >= Self.shortestMissedWord }
        let longest = runs.sorted { $0.count > $1.count }.prefix(Self.lineBudget)
        let boxes = longest.compactMap(Box.init(around:)).sorted { ($0.top, $0.left) < ($1.top, $1.left) }
        let found = try boxes.compactMap { try readLine(in: $0, of: image, scale: 1)?.keeping(isNew) }
        return lines.interleaved(with: found)
    }

    /// Reads lines again, alone and larger, and keeps the reading that is clearly surer.
    private func rereading(_ lines: [Line], where isDoubtful: (Line) -> Bool) throws -> [Line] {
        var lines = lines
        for index in lines.indices.filter({ isDoubtful(lines[$0]) }).prefix(Self.lineBudget) {
            let old = lines[index]
            guard var new = try readLine(in: old.box, of: page.image, scale: Self.rereadingScale),
                new.confidence > old.confidence + Self.leastConfidenceGain,
                new.text.count >= Self.leastKeptShare * old.text.count
            else { continue }
            new.paragraph = old.paragraph
            lines[index] = new
        }
        return lines
    }

    private func readLine(in box: Box, of image: Raster, scale: Double) throws -> Line? {
        let area = box.expanded(x: Self.marginAcross.of(box.height), y: Self.marginDown.of(box.height) + 1)
        let lines = try engine.read(image.cropped(to: area).scaledForReading(by: scale), as: .line)
        return Line(words: lines.words, baseline: lines.first?.baseline)?
            .applying(.scale(1 / scale).then(.shift(x: Double(area.left), y: Double(area.top))))
    }
}
