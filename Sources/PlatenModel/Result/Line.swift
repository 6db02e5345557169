/// A line of words.
public struct Line: Hashable, Sendable, Codable {
    /// The words with spaces between them, except between Chinese or Japanese characters that stand close.
    public let text: String
    /// The box around the words.
    public let box: Box
    /// The words in reading order.
    public let words: [Word]
    /// The clockwise degrees, from 0 to 360, in which it runs. Nil for a line that runs along the page.
    public package(set) var angle: Double?
    /// From its ascenders to its descenders, which the box of a line with an angle does not tell.
    package var thickness: Int?
    /// The height on the page of the baseline, at the middle of the line.
    package let baseline: Int
    /// Neighbouring lines with the same number form a paragraph.
    package var paragraph: Int

    private enum CodingKeys: String, CodingKey {
        case text, box, words, angle, thickness, baseline, paragraph
    }

    /// Descenders take about a fifth of a line's height.
    private static let heightsInDescender = 5
    /// A word of this rank in height has ascenders or descenders, and is no stray mark.
    private static let tallWordRank = 0.7

    /// Makes a line of words in reading order. Fails if there are none.
    ///
    /// - Parameters:
    ///   - words: The words.
    ///   - baseline: The row of pixels that its letters stand on. Nil guesses it from the words' boxes.
    ///   - paragraph: Neighbouring lines with the same number form a paragraph.
    public init?(words: [Word], baseline: Int? = nil, paragraph: Int = 0) {
        guard let box = Box(around: words.map(\.box)) else { return nil }
        text = Self.text(of: words)
        self.box = box
        self.words = words
        self.baseline = (baseline ?? box.bottom - box.height / Self.heightsInDescender).clamped(
            to: box.top...box.bottom)
        self.paragraph = paragraph
    }

    private static func text(of words: [Word]) -> String {
        guard words.count > 1 else { return words[0].text }
        let side = words.reduce(0) { max($0, $1.box.size.shorterSide) }
        var text = words[0].text
        for index in 1..<words.count {
            let before = words[index - 1].box
            let gap = -min(before.overlap(across: words[index].box), before.overlap(down: words[index].box))
            if gap > side || Script.needsSpace(between: words[index - 1].text, and: words[index].text) { text += " " }
            text += words[index].text
        }
        return text
    }

    package var confidence: Double { words.meanConfidence }

    /// The words, cut wherever the space between two is wider than a line is high.
    package var phrases: [[Word]] {
        let widest = 3 * (words.map(\.box.height).quantile(Self.tallWordRank) ?? 0) / 2
        return words.reduce(into: []) { phrases, word in
            if phrases.last?.last.map({ word.box.left - $0.box.right > widest }) ?? true { phrases.append([]) }
            phrases[phrases.count - 1].append(word)
        }
    }

    package func keeping(_ isKept: (Word) -> Bool) -> Line? {
        replacingWords(with: words.filter(isKept))
    }

    /// A line in the same place and direction. Nil if there are no words.
    package func replacingWords(with words: [Word], baseline: Int? = nil) -> Line? {
        var line = Line(words: words, baseline: baseline ?? self.baseline, paragraph: paragraph)
        line?.angle = angle
        line?.thickness = thickness
        return line
    }

    /// The same line in other coordinates, which may be scaled and shifted but not turned.
    package func applying(_ transform: Transform) -> Line {
        let moved = words.map { $0.placed(at: transform.apply(to: $0.box)) }
        let baseline = transform.apply(to: Point(x: box.center.x, y: Double(baseline))).y
        var line = replacingWords(with: moved, baseline: Int(nearest: baseline)) ?? self
        line.thickness = thickness.map { Int(nearest: Double($0) * abs(transform.determinant).squareRoot()) }
        return line
    }
}

extension [Line] {
    package var words: [Word] { flatMap(\.words) }

    package var paragraphs: [[Line]] {
        reduce(into: []) { paragraphs, line in
            if paragraphs.last?.last?.paragraph != line.paragraph { paragraphs.append([]) }
            paragraphs[paragraphs.count - 1].append(line)
        }
    }

    /// These lines with `others` among them, each after the nearest line above it in its column.
    package func interleaved(with others: [Line]) -> [Line] {
        var lines = self
        var paragraph = map(\.paragraph).max() ?? 0
        for var line in others {
            paragraph += 1
            line.paragraph = paragraph
            let above = lines.indices.filter { lines[$0].box.center.y <= Double(line.box.bottom) }
            let inColumn = above.filter { lines[$0].box.left < line.box.right && lines[$0].box.right > line.box.left }
            let nearest = (inColumn.isEmpty ? above : inColumn).max { lines[$0].box.bottom < lines[$1].box.bottom }
            lines.insert(line, at: nearest.map { $0 + 1 } ?? 0)
        }
        return lines
    }
}
