import PlatenImaging
package import PlatenModel

/// A track, and what has been read in it.
struct RecognizedLine {
    let track: TextLineRegion
    /// The page, or a panel of it made dark on light.
    let image: Raster
    /// Where on the page that image starts.
    let origin: Point
    var chunks: [Segment] = []

    /// A line whose characters are less sure than this is taken for part of a picture. A short one must be surer.
    private static let (leastConfidence, leastForShortLine) = (0.45, 0.55)
    /// Readings are right more often than their probability says. This power of it is close to how often.
    private static let calibration = 0.55

    var whole: LineRecognizer.Stretch { stretch(track.box.left..<track.box.right) }

    func stretch(_ columns: Range<Int>) -> LineRecognizer.Stretch {
        LineRecognizer.Stretch(track: track, columns: columns, image: image)
    }

    /// In the page's pixels. Nil if nothing here is text.
    var line: Line? {
        let tokens = chunks.flatMap { chunk in
            chunk[0].tokens.map { (token: $0, probability: min(1, chunk[0].probability)) }
        }
        let words = zip(tokens, boxes(around: tokens.map(\.token.span))).map { reading, box in
            Word(reading.token.text, box: box, confidence: reading.probability.raised(to: Self.calibration))
        }
        guard isText else { return nil }
        return Line(words: words, baseline: Int(nearest: track.baseline(at: track.box.center.x)))?
            .applying(.shift(x: origin.x, y: origin.y))
    }

    private var isText: Bool {
        var (length, sure) = (0.0, 0.0)
        for chunk in chunks {
            let count = Double(chunk[0].tokens.reduce(0) { $0 + $1.text.unicodeScalars.count })
            // Alone, a 0 cannot be told from an O, but it is surely one of them.
            let twins = count == 1 ? ["0", "O", "o"] : []
            let probability =
                twins.contains(chunk[0].text)
                ? chunk.reduce(0) { $0 + (twins.contains($1.text) ? $1.probability : 0) } : chunk[0].probability
            (length, sure) = (length + count, sure + count * probability.raised(to: 1 / count))
        }
        return sure >= length * (length <= 3 ? Self.leastForShortLine : Self.leastConfidence)
    }

    /// The columns at which one word gives way to the next, with the two ends: at the widest space between the last
    /// character that the network saw of one and the first of the other.
    func borders(around spans: [ClosedRange<Double>]) -> [Int] {
        let marks = (track.letters + track.extras).sorted { $0.left < $1.left }
        var (spaces, edge) = ([ClosedRange<Double>](), track.box.left)
        for mark in marks {
            if mark.left > edge { spaces.append(Double(edge)...Double(mark.left)) }
            edge = max(edge, mark.right)
        }
        let slack = track.ascent / 4
        let inner = zip(spans, spans.dropFirst()).map { before, after in
            let between = before.upperBound - slack...max(before.upperBound, after.lowerBound) + slack
            let space =
                spaces.filter { $0.overlaps(between) }.max { $0.overlap(with: between) < $1.overlap(with: between) }
                ?? between
            return Int(nearest: (space.lowerBound + space.upperBound) / 2)
        }
        return [track.box.left] + inner + [track.box.right]
    }

    /// The ink of each word. Leaders and specks between words belong to neither.
    private func boxes(around spans: [ClosedRange<Double>]) -> [Box] {
        let (borders, marks) = (borders(around: spans), track.letters + track.extras)
        return spans.indices.map { index in
            let left = max(Double(borders[index]), spans[index].lowerBound - 1.3 * track.ascent)
            let right = min(Double(borders[index + 1]), spans[index].upperBound + 1.3 * track.ascent)
            let body = track.body(at: Int(spans[index].lowerBound))
            return Box(around: marks.filter { left <= $0.center.x && $0.center.x <= right })
                ?? Rectangle(spans[index].lowerBound, body.lowerBound, spans[index].upperBound, body.upperBound)
                .expanded(x: track.ascent / 4, y: 0).box
        }
    }
}

extension [RecognizedLine] {
    /// The tracks of a page, with those of the light text on its dark panels.
    init(finding page: EnhancedPage) {
        self = LineFinder(page.ink).tracks().map {
            RecognizedLine(track: $0, image: page.image, origin: Point(x: 0, y: 0))
        }
        for panel in page.ink.panels {
            let image = page.image.cropped(to: panel).negative
            let tracks = LineFinder(PageInk(image, letterHeight: Double(page.ink.letter))).tracks()
            self += tracks.filter { $0.letters.count > 1 }.map {
                RecognizedLine(track: $0, image: image, origin: Point(x: Double(panel.left), y: Double(panel.top)))
            }
        }
    }

    /// Where two lines cover each other, as a panel's letters and the holes in them do, the better one stays.
    package var lines: [Line] {
        let all = compactMap(\.line)
        let (merits, index) = (all.map { [$0].confidenceScore }, RowIndex(all.map(\.box), step: 32))
        return all.indices.filter { one in
            !index.indices(at: Int(all[one].box.center.y)).contains { other in
                (merits[other], other) > (merits[one], one)
                    && 5 * (all[other].box.intersection(all[one].box)?.area ?? 0) > 4 * all[one].box.area
            }
        }.map { all[$0] }
    }
}

extension Raster {
    /// Light for dark, with the commonest tone as white.
    fileprivate var negative: Raster {
        let ground = Histogram(self)[rank: 0.5]
        let table = (0...255).map { UInt8(clamping: (255 - $0) * 255 / Swift.max(64, 255 - ground)) }
        return Raster(size: size, bytes: bytes.map { table[Int($0)] })
    }
}
