import PlatenImaging
import PlatenInterop
import PlatenModel

/// The strategies for an `OCREngine`: each reads the page, or parts of it, again in another layout.
struct WholePageEngine: TextEngine {
    private let reader: any OCREngine

    init(_ reader: any OCREngine) {
        self.reader = reader
    }

    func read(line image: Raster) throws -> [Word] { try reader.read(image, as: .line).words }

    func draft(_ page: EnhancedPage, expecting strategy: Strategy?) throws -> Draft {
        let readings = Readings(engine: reader, page: page)
        let first = try readings.first(expecting: strategy)
        return Draft(engine: reader.name, lines: first.lines, isInReadingOrder: true) {
            try readings.refine(first, by: $0)
        }
    }
}

private struct Readings {
    typealias First = (lines: [Line], layout: TextLayout)

    let engine: any OCREngine
    let page: EnhancedPage

    /// Only a till roll is this much longer than it is wide.
    private static let rollElongation = 1.75
    /// Below this confidence a line is worth a second look.
    private static let doubtful = 0.75
    /// What is read outside the page's layout must be this sure, since most of it is not text.
    private static let convincing = 0.7
    /// The lines of one page that each kind of second look may read.
    private static let lineBudget = 24

    /// The first reading. Where the strategy is known beforehand, or the shape gives it away, this is already the
    /// reading that it wants.
    func first(expecting strategy: Strategy?) throws -> First {
        let isRoll = Double(page.image.size.height) >= Double(page.image.size.width) * Self.rollElongation
        let layout: TextLayout = strategy == .structured || (strategy == nil && isRoll) ? .block : .page
        return (page.glyphs.boxes.isEmpty ? [] : try engine.read(page.image, as: layout), layout)
    }

    func refine(_ draft: First, by strategy: Strategy) throws -> [Line] {
        guard !page.glyphs.boxes.isEmpty else { return [] }
        switch strategy {
        case .fast:
            return draft.lines
        case .balanced:
            return try addingMissedText(to: draft.lines, from: page.image)
        case .accurate:
            return try rereading(addingMissedText(to: draft.lines, from: page.image)) { $0.confidence < Self.doubtful }
        case .formOptimized:
            let image = try RuleEraser(Pix(page.image), letterHeight: page.glyphs.letterHeight).erased().raster()
            return try addingMissedText(to: better(draft.lines, engine.read(image, as: .scattered)), from: image)
        case .structured:
            // Whole rows are worth a few misread words, but not many.
            return draft.layout == .block
                ? draft.lines : try better(engine.read(page.image, as: .block), draft.lines, margin: 1.15)
        case .contact:
            return try rereading(better(draft.lines, engine.read(page.image, as: .scattered))) {
                $0.confidence < Self.doubtful || $0.text.isContactDetail
            }
        }
    }

    /// The second reading if it is sure of more characters than the first, by the given factor.
    private func better(_ first: [Line], _ second: [Line], margin: Double = 1) -> [Line] {
        second.confidenceScore > first.confidenceScore * margin ? second : first
    }

    /// Reads the runs of letters that no word covers: captions, page numbers, cells and text beside pictures.
    private func addingMissedText(to lines: [Line], from image: Raster) throws -> [Line] {
        let missed = Glyphs(
            page.glyphs.boxes.filter { glyph in
                !lines.contains {
                    $0.box.covers(glyph) && $0.words.contains { $0.box.expanded(x: glyph.width, y: 0).covers(glyph) }
                }
            })
        let runs = missed.runs.filter { $0.count >= 2 }.sorted { $0.count > $1.count }.prefix(Self.lineBudget)
        let found = try runs.compactMap(Box.init(around:)).sorted { ($0.top, $0.left) < ($1.top, $1.left) }.compactMap {
            box in
            try readLine(in: box, of: image, scale: 1)?.keeping { word in
                word.confidence >= Self.convincing && word.text.count { $0.isLetter || $0.isNumber } >= 2
                    && !lines.contains { $0.words.contains { $0.box.covers(word.box) } }
            }
        }
        return lines.interleaved(with: found)
    }

    /// Reads lines again, alone and larger, and keeps the reading that is clearly surer.
    private func rereading(_ lines: [Line], where deserves: (Line) -> Bool) throws -> [Line] {
        var lines = lines
        for index in lines.indices.filter({ deserves(lines[$0]) }).prefix(Self.lineBudget) {
            let old = lines[index]
            guard var new = try readLine(in: old.box, of: page.image, scale: 1.5),
                new.confidence > old.confidence + 0.05, new.text.count * 4 >= old.text.count * 3
            else { continue }
            new.paragraph = old.paragraph
            lines[index] = new
        }
        return lines
    }

    private func readLine(in box: Box, of image: Raster, scale: Double) throws -> Line? {
        let area = box.expanded(x: box.height / 3, y: box.height / 6 + 1)
        let lines = try engine.read(image.cropped(to: area).scaledForReading(by: scale), as: .line)
        return Line(words: lines.words, baseline: lines.first?.baseline)?
            .applying(.scale(1 / scale).then(.shift(x: Double(area.left), y: Double(area.top))))
    }
}
