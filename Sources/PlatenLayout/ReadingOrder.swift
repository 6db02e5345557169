package import PlatenModel

/// The layout stage: puts a page's lines in the order in which a person reads them.
package enum ReadingOrder {
    /// The lines of a page that is read with this strategy. Forms and receipts go row by row.
    package static func arrange(_ lines: [Line], for strategy: Strategy) -> [Line] {
        strategy == .structured || strategy == .formOptimized ? rows(lines) : columns(lines)
    }

    /// Row by row across the whole page, with all that stands in a row as one line.
    static func rows(_ lines: [Line]) -> [Line] { numbered([lines.joinedIntoRows]) }

    /// Column by column wherever there are columns of prose, and row by row in tables and elsewhere.
    package static func columns(_ lines: [Line]) -> [Line] { numbered(blocks(of: lines).map(\.joinedIntoRows)) }

    /// Some neighbouring bands of lines, and a gap that runs down through them all.
    private struct Divide {
        let bands: Range<Int>
        let gap: Range<Int>
    }

    private static func blocks(of lines: [Line]) -> [[Line]] {
        let bands = bands(of: lines)
        let chosen = divides(in: bands).lazy.filter { partsColumns(Array(bands[$0.bands].joined()), at: $0.gap) }.first
        guard let chosen else { return [lines] }
        let inside = bands[chosen.bands].joined()
        return [
            Array(bands[..<chosen.bands.lowerBound].joined()),
            inside.filter { $0.box.left < chosen.gap.lowerBound },
            inside.filter { $0.box.left >= chosen.gap.lowerBound },
            Array(bands[chosen.bands.upperBound...].joined()),
        ].filter { !$0.isEmpty }.flatMap(blocks)
    }

    /// Groups of lines with free space above and below, from the top.
    private static func bands(of lines: [Line]) -> [[Line]] {
        var (bands, bottom) = ([[Line]](), Int.min)
        for line in lines.sorted(by: { $0.box.top < $1.box.top }) {
            if line.box.top >= bottom { bands.append([]) }
            bands[bands.count - 1].append(line)
            bottom = max(bottom, line.baseline)
        }
        return bands
    }

    /// The gaps that reach as far up and down as they can, those that part the most lines first.
    private static func divides(in bands: [[Line]]) -> [Divide] {
        let all = bands.joined().map(\.box)
        guard all.count >= 6, let extent = Box(around: all), let height = all.map(\.height).quantile(0.5) else {
            return []
        }
        var (open, closed) = ([Divide](), [Divide]())
        for (number, band) in bands.enumerated() {
            let spaces = spaces(between: band.map(\.box), within: extent.left..<extent.right)
            var next = spaces.map { Divide(bands: number..<number + 1, gap: $0) }
            // Below a wide space across the page, something new begins.
            if number > 0, band[0].box.top - (bands[number - 1].map(\.box.bottom).max() ?? 0) > 4 * height {
                (closed, open) = (closed + open, [])
            }
            for divide in open {
                let parts = spaces.map { $0.clamped(to: divide.gap) }.filter { 2 * $0.count >= height }
                if parts.isEmpty { closed.append(divide) }
                next += parts.map { Divide(bands: divide.bands.lowerBound..<number + 1, gap: $0) }
            }
            // A gap says nothing that an older one inside it does not say.
            open = []
            for divide in next.sorted(by: { $0.bands.count > $1.bands.count }) where 2 * divide.gap.count >= height {
                let isNew = !open.contains { $0.gap.overlaps(divide.gap) && 3 * $0.gap.count > divide.gap.count }
                if isNew { open.append(divide) }
            }
        }
        let counts = bands.reduce(into: [0]) { $0.append(($0.last ?? 0) + $1.count) }
        func size(_ divide: Divide) -> Int { counts[divide.bands.upperBound] - counts[divide.bands.lowerBound] }
        return (closed + open).filter { $0.gap.lowerBound > extent.left && $0.gap.upperBound < extent.right }
            .sorted { (size($0), $0.gap.count) > (size($1), $1.gap.count) }.prefix(40).filter { size($0) >= 6 }
    }

    private static func spaces(between boxes: [Box], within extent: Range<Int>) -> [Range<Int>] {
        var (spaces, edge) = ([Range<Int>](), extent.lowerBound)
        for box in boxes.sorted(by: { $0.left < $1.left }) {
            if box.left > edge { spaces.append(edge..<box.left) }
            edge = max(edge, box.right)
        }
        return spaces + (edge < extent.upperBound ? [edge..<extent.upperBound] : [])
    }

    /// Columns are read one after the other. The cells of a table are not.
    private static func partsColumns(_ lines: [Line], at gap: Range<Int>) -> Bool {
        let left = lines.filter { $0.box.left < gap.lowerBound }.joinedIntoRows
        let right = lines.filter { $0.box.left >= gap.lowerBound }.joinedIntoRows
        guard min(left.count, right.count) >= 3 else { return false }
        let proseSides = [isProse(left, nearest: \.last), isProse(right, nearest: \.first)].count { $0 }
        let (fewer, more) = left.count < right.count ? (left, right) : (right, left)
        let level = fewer.count { one in more.contains { 6 * abs($0.baseline - one.baseline) <= one.box.height } }
        return proseSides == 2 || Double(level) < Double(fewer.count) * (proseSides == 1 ? 0.75 : 0.4)
    }

    /// Whether most rows have, next to the gap, a run of words that fills its column.
    private static func isProse(_ rows: [Line], nearest: (([[Word]]) -> [Word]?)) -> Bool {
        let phrases = rows.compactMap { row in nearest(row.phrases).flatMap { Line(words: $0) } }
        let full = phrases.map(\.box.width).quantile(0.8) ?? 0
        let prose = phrases.count { phrase in
            4 * phrase.box.width >= 3 * full && phrase.words.count { $0.text.contains(where: \.isLetter) } >= 4
        }
        return 5 * prose >= 2 * rows.count
    }

    /// A paragraph starts with a block, after a gap, and at an indented line below a short one.
    private static func numbered(_ blocks: [[Line]]) -> [Line] {
        var paragraph = -1
        return blocks.flatMap { block in
            let pitch = zip(block, block.dropFirst()).map { $1.baseline - $0.baseline }.quantile(0.3) ?? 0
            return block.indices.map { index in
                var line = block[index]
                let above = block[max(0, index - 1)]
                let isIndented =
                    line.box.left - above.box.left > line.box.height / 2
                    && line.box.right - above.box.right > line.box.height
                if index == 0 || 5 * (line.baseline - above.baseline) > 7 * pitch || isIndented { paragraph += 1 }
                line.paragraph = paragraph
                return line
            }
        }
    }
}
