package import PlatenImaging
package import PlatenModel

/// Goes over a page that has been read, and tries the ink that is left in other directions, sizes and colours.
package struct Gleaner {
    let engine: any TextEngine
    let page: EnhancedPage

    /// No more patches than this are tried, and no more directions read, which bounds the time that a picture takes.
    private static let mostProbes = 8
    private static let mostReadings = 4
    /// A patch is tried on this many of its letters, about three words.
    private static let probedLetters = 16
    /// A probe must make this many letters legible, and this many times as many as are legible there already.
    private static let leastProbeLetters = 3.0
    private static let leastProbeGain = 1.5
    /// A new line must be this sure, since much of what is left over is not text, and more of what is faint.
    private static let leastConfidence = 0.7
    private static let leastFaintConfidence = 0.85
    /// In its own heights. A line too short to be settled, such as a price, must be this near to one that is.
    private static let farthestShortLine = 12
    /// In degrees, and as a factor of the letters' height. One reading takes in all patches that differ by less.
    private static let directionTolerance = 3.0
    private static let sizeTolerance = 2.0
    /// In degrees. No word that slopes more is read as if it were level.
    private static let steepestLegibleSlope = 20.0
    /// In words. The slope of a piece that is no longer cannot be told from the shapes of its letters.
    private static let longestPiece = 2

    package init(engine: any TextEngine, page: EnhancedPage) {
        self.engine = engine
        self.page = page
    }

    /// The page's lines, with all that can be read besides.
    ///
    /// - Parameter colors: Gives the page's scan in colour. It is called only where colour may be in the way.
    package func glean(after lines: [Line], colors: () throws -> Raster?) throws -> [Line] {
        var lines = try closingUpSpacedLetters(in: lines)
        lines = try joiningDropCapitals(to: lines)
        lines = try separatingColors(in: lines, colors: colors)
        lines = try readingLeftovers(of: lines)
        return try readingFaintInk(beside: lines)
    }

    /// What shines through from the back of the sheet is faint too, but mirrored, and reads as nothing.
    private func readingFaintInk(beside lines: [Line]) throws -> [Line] {
        guard let image = page.image.faintInk else { return lines }
        let faint = EnhancedPage(image: image, correction: page.correction, glyphs: page.glyphs)
        let settled = lines.filter(\.isSettled)
        let found = try Gleaner(engine: engine, page: faint).readingLeftovers(of: settled)
        return lines.improved(by: found.filter { !settled.contains($0) && $0.confidence >= Self.leastFaintConfidence })
    }

    func readingLeftovers(of lines: [Line]) throws -> [Line] {
        var lines = lines
        var patches = Patch.patches(on: page, beside: lines.filter(\.isSettled))
        var probed: [Box] = []
        var readings: [(direction: Angle, letterHeight: Double)] = []
        while probed.count < Self.mostProbes, readings.count < Self.mostReadings,
            let patch = patches.first(where: { !probed.contains($0.box) }), let run = patch.runs.first
        {
            probed.append(patch.box)
            guard let direction = try direction(of: run, beating: lines) else { continue }
            let isRead = readings.contains {
                $0.direction.distance(to: direction) < Self.directionTolerance
                    && Self.areOfOneSize($0.letterHeight, run.letterHeight)
            }
            guard !isRead else { continue }
            readings.append((direction, run.letterHeight))
            // A slip that is only a little askew has been read in part, and is read again as a whole.
            let askew = Self.parts(ofSlipAt: patch.box, along: direction, among: lines)
            let others = lines.filter { !askew.contains($0) }
            if !askew.isEmpty { patches = Patch.patches(on: page, beside: others.filter(\.isSettled)) }
            let found = try read(patches, like: patch, along: direction, beside: others)
            let footprint = Footprint(of: found, on: page.image.size)
            lines = lines.compactMap { askew.contains($0) ? $0.keeping { !footprint.covers($0.box) } : $0 }
                .improved(by: found)
            patches = Patch.patches(on: page, beside: lines.filter(\.isSettled))
        }
        return lines
    }

    /// The level lines that slope in a direction, and the short pieces beside them, whose slope cannot be told.
    private static func parts(ofSlipAt patch: Box, along direction: Angle, among lines: [Line]) -> [Line] {
        guard direction != .zero, direction.distance(to: .zero) <= steepestLegibleSlope else { return [] }
        let sloping = lines.filter { $0.slopes(toward: direction) }
        let slip = sloping.map(\.box) + [patch]
        return sloping
            + lines.level.filter { line in
                let reach = line.box.expanded(x: line.box.height, y: line.box.height)
                return line.words.count <= longestPiece && !sloping.contains(line)
                    && slip.contains { $0.intersection(reach) != nil }
            }
    }

    /// Which way a run reads, if it reads better than it has been.
    private func direction(of run: LetterRun, beating lines: [Line]) throws -> Angle? {
        var needed = Self.leastProbeLetters
        if run.direction == .zero {
            let shown = Box(around: Array(run.letters.prefix(Self.probedLetters))) ?? run.box
            needed = max(needed, Self.leastProbeGain * lines.words.filter { $0.box.covers(shown) }.legibleLetters)
        }
        var best: Angle?
        for isReversed in [false, true] where needed < Double(min(run.letters.count, Self.probedLetters)) {
            let viewport = Viewport(on: run, reversed: isReversed, letters: Self.probedLetters)
            let legible = try engine.read(line: viewport.image(of: page.image)).legibleLetters
            guard legible >= needed else { continue }
            best = viewport.direction
            needed = Self.leastProbeGain * legible
        }
        return best
    }

    /// Reads a patch, and with it all that may be of the same slip.
    private func read(_ patches: [Patch], like model: Patch, along direction: Angle, beside lines: [Line]) throws
        -> [Line]
    {
        let letters = model.runs.flatMap(\.lettersOnPage)
        let letterHeight = model.runs.first?.letterHeight ?? 0
        let reach = Self.farthestShortLine * Int(letterHeight)
        let parallel = patches.filter { $0.runs.first.map { Self.isParallel($0.direction, to: direction) } ?? false }
        let near = patches.filter { patch in
            parallel.contains { $0.box.expanded(x: reach, y: reach).intersection(patch.box) != nil }
        }
        guard let viewport = Viewport(around: near.flatMap(\.pieces), direction: direction, letterHeight: letterHeight)
        else { return [] }
        // Stops and accents lie just outside a patch.
        let margin = Int(letterHeight)
        var rest = page.image.keeping(near.map { $0.box.expanded(x: 2 * margin, y: margin) })
        rest.erase(lines.level.filter(\.isSettled).words)
        return try read(rest, through: viewport, letters: letters)
    }

    /// The lines of a part of an image that are sure enough to be offered, on the page.
    func read(_ image: Raster, through viewport: Viewport, letters: [Box]) throws -> [Line] {
        let draft = try engine.draft(viewport.page(of: image, letters: letters), expecting: .fast)
        let found = try draft.refined(.balanced).filter { $0.confidence >= Self.leastConfidence }
        let settled = found.filter(\.isSettled)
        return found.filter { line in
            let reach = Self.farthestShortLine * line.box.height
            return settled.contains { $0.box.expanded(x: reach, y: line.box.height).intersection(line.box) != nil }
        }.map(viewport.placing)
    }

    private static func isParallel(_ one: Angle, to other: Angle) -> Bool {
        min(one.distance(to: other), one.distance(to: other.opposite)) < directionTolerance
    }

    private static func areOfOneSize(_ one: Double, _ other: Double) -> Bool {
        max(one, other) < sizeTolerance * min(one, other)
    }
}

extension Raster {
    /// Takes out words that have been read, with the gray fringe of their strokes.
    mutating func erase(_ words: [Word]) {
        for word in words { erase(word.box.expanded(x: 1, y: 1)) }
    }
}
