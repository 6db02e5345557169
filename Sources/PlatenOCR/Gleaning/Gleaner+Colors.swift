import PlatenImaging
import PlatenModel

/// Text under a highlighter or a stamp, and the stamp's own words. In gray they run together.
extension Gleaner {
    /// In the page's letter heights. A piece of ink that is larger both ways is no letter of the text.
    private static let largestLetter = 3
    private static let tallestLetter = Ratio(3, 2)
    /// A word that is less sure than this may have colour in its way.
    private static let sureConfidence = 0.8
    /// In the page's letter heights. Colour that no line comes this near to is a picture, and hides no text.
    private static let farthestText = 2
    /// In the page's letter heights. Colour that is smaller takes little time, and may be a stamp that is mostly ink.
    private static let smallestPicture = 12
    /// Print covers less than this share of its paper, which is no darker than this.
    private static let inkShare = 0.4
    private static let darkestPaper = 200

    func separatingColors(in lines: [Line], colors: () throws -> Raster?) throws -> [Line] {
        let trouble = troubleSpots(among: lines)
        guard !trouble.isEmpty, let separation = try colors().flatMap(ColorSeparation.init) else { return lines }
        let reach = Self.farthestText * page.ink.letterHeight
        var areas = separation.areas.map { toPage.apply(to: $0) }.filter { area in
            trouble.contains { $0.intersection(area) != nil }
                && lines.contains { $0.box.expanded(x: reach, y: reach).intersection(area) != nil }
        }
        guard !areas.isEmpty else { return lines }
        let black = try separation.black.withEvenBackground()
        areas.removeAll { isPicture($0, in: black) }
        guard !areas.isEmpty else { return lines }
        let uncovered = try lines.improved(by: linesCrossing(areas, in: black, among: lines, trouble: trouble))
        return try readingStamps(in: straightened(separation.colored, keeping: areas), beside: uncovered)
    }

    /// From the scan's pixels to those of the image that is read.
    private var toPage: Transform { page.correction.transform(from: page.scan.image.size).then(.scale(page.scale)) }

    /// Without its colours, text has plain paper around it and a photograph has not.
    private func isPicture(_ area: Box, in black: Raster) -> Bool {
        guard area.size.shorterSide >= Self.smallestPicture * page.ink.letterHeight else { return false }
        return Histogram(black.cropped(to: toPage.inverse.apply(to: area))).quantile(Self.inkShare) < Self.darkestPaper
    }

    /// Doubtful words, and blots that hold more than a letter.
    private func troubleSpots(among lines: [Line]) -> [Box] {
        let letterHeight = page.ink.letterHeight
        let footprint = Footprint(of: lines.filter(\.isSettled), on: page.image.size)
        let blots = page.ink.pieces.map(\.box).filter {
            $0.width > Self.largestLetter * letterHeight && $0.height > Self.tallestLetter * letterHeight
                && !footprint.covers($0)
        }
        return page.ink.panels + blots + lines.words.filter { $0.confidence < Self.sureConfidence }.map(\.box)
    }

    /// Some parts of a separation, as they lie on the page.
    private func straightened(_ separation: Raster, keeping parts: [Box]) throws -> Raster {
        try separation.keeping(parts.map(toPage.inverse.apply)).corrected(
            page.correction, for: .reading(scale: page.scale))
    }

    /// Reads the lines that run through the areas, from end to end, but for those that have no trouble.
    private func linesCrossing(_ areas: [Box], in image: Raster, among lines: [Line], trouble: [Box]) throws -> [Line] {
        let letterHeight = page.ink.letterHeight
        let parts = areas.map { area in
            let reach = area.expanded(x: Self.farthestText * letterHeight, y: 0)
            let crossing = lines.level.map(\.box).filter { $0.intersection(reach) != nil }
            return crossing.reduce(area) { $0.union($1) }.expanded(x: letterHeight / 2, y: letterHeight / 4)
        }
        var rest = try straightened(image, keeping: parts)
        for line in lines.level where line.isSettled {
            // Colour that lies under all of a line, and around it, is its paper.
            let reach = line.box.expanded(x: Self.farthestText * letterHeight, y: 0)
            guard trouble.allSatisfy({ [nil, reach].contains($0.intersection(reach)) }) else { continue }
            rest.erase(line.words)
        }
        guard let viewport = Viewport(around: parts, direction: .zero, letterHeight: Double(letterHeight)) else {
            return []
        }
        return try read(rest, through: viewport, letters: page.glyphs.boxes).filter { line in
            areas.contains { $0.intersection(line.box) != nil }
        }
    }

    /// The coloured ink is gleaned as a page of its own, on which what has been read is what stands in colour.
    private func readingStamps(in image: Raster, beside lines: [Line]) throws -> [Line] {
        let colored = EnhancedPage(image: image, correction: page.correction, glyphs: page.glyphs)
        let pieces = colored.ink.pieces.map(\.box)
        let index = BoxIndex(pieces, on: image.size)
        let known = lines.filter { line in
            line.words.allSatisfy { word in
                index.indices(near: word.box).contains { word.box.intersection(pieces[$0]) == pieces[$0] }
            }
        }
        let found = try Gleaner(engine: engine, page: colored).readingLeftovers(of: known)
        return lines.improved(by: found.filter { !known.contains($0) })
    }
}
