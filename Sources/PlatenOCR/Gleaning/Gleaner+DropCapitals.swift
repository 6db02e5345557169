import PlatenImaging
import PlatenModel

/// A paragraph's first letter that is as high as several lines. An engine drops it, or reads it into the wrong line.
extension Gleaner {
    /// In the page's letter heights: from two lines to about six.
    private static let capitalHeights = 2.2...16.0
    /// In the page's letter heights. The first line starts no farther from the capital, across and down.
    private static let farthestFirstLine = 2
    /// A capital has at least this many lines beside it.
    private static let leastLinesBeside = 2
    /// The joined word must be this sure, which only one that the dictionary has can be.
    private static let leastConfidence = 0.95
    /// The capitals that are words by themselves, in the languages of the Latin script.
    private static let oneLetterWords: Set<String> = ["A", "À", "E", "È", "É", "I", "O", "Y"]
    /// No page of prose has more. Those of a picture are not all read.
    private static let mostCapitals = 12

    func joiningDropCapitals(to lines: [Line]) throws -> [Line] {
        let letterHeight = Double(page.ink.letterHeight)
        let capitals = page.ink.pieces.map(\.box).filter {
            Self.capitalHeights.contains(Double($0.height) / letterHeight) && $0.width < 2 * $0.height
        }
        var lines = lines
        var tries = 0
        for capital in capitals where tries < Self.mostCapitals {
            var rest = lines.compactMap { $0.keeping { !capital.contains($0.box.center) } }
            guard let first = firstLine(beside: capital, in: rest) else { continue }
            tries += 1
            guard let joined = try join(capital, to: rest[first]) else { continue }
            rest[first] = joined
            lines = rest
        }
        return lines
    }

    private func firstLine(beside capital: Box, in lines: [Line]) -> Int? {
        let reach = Self.farthestFirstLine * page.ink.letterHeight
        let beside = lines.indices.filter { index in
            let line = lines[index]
            return line.angle == nil && (capital.top...capital.bottom + reach / 2).contains(line.baseline)
                && Double(line.box.left) > capital.center.x && line.box.left < capital.right + 2 * reach
                && line.isSettled
        }
        guard beside.count >= Self.leastLinesBeside,
            let first = beside.min(by: { lines[$0].baseline < lines[$1].baseline })
        else { return nil }
        // A raised capital stands out above the first line.
        let lowestTop = max(capital.top + reach, Int(capital.center.y))
        return lines[first].box.left <= capital.right + reach && lines[first].box.top <= lowestTop ? first : nil
    }

    /// The line with the capital as the start of its first word, or else as a word of its own.
    private func join(_ capital: Box, to line: Line) throws -> Line? {
        guard let first = line.words.first else { return nil }
        let rest = line.words.dropFirst()
        let place = Box(
            left: capital.left, top: line.box.top, right: min(capital.right, first.box.left - 1), bottom: line.baseline)
        if let word = try read(capital, before: line, isOwnWord: false).first, word.confidence >= Self.leastConfidence,
            word.text.first?.isUppercase == true, word.text.dropFirst().lowercased() == first.text.lowercased()
        {
            let joined = Word(
                word.text.prefix(1) + first.text, box: place.union(first.box), confidence: word.confidence)
            return line.replacingWords(with: [joined] + rest)
        }
        guard let word = try read(capital, before: line, isOwnWord: true).first,
            word.confidence >= Self.leastConfidence,
            Self.oneLetterWords.contains(word.text), first.confidence >= Self.leastConfidence
        else { return nil }
        return line.replacingWords(with: [word.placed(at: place), first] + rest)
    }

    /// Reads the capital at the size of the line, before its first words.
    private func read(_ capital: Box, before line: Line, isOwnWord: Bool) throws -> [Word] {
        let height = max(1, line.baseline - line.box.top)
        let start = Box(around: line.words.prefix(3).map(\.box)) ?? line.box
        var collage = Collage(letterHeight: height)
        let small = try page.image.cropped(to: capital).scaledForReading(by: Double(height) / Double(capital.height))
        collage.append(small, rise: height, startsWord: true)
        collage.append(page.image.cropped(to: start), rise: line.baseline - start.top, startsWord: isOwnWord)
        return try engine.read(line: collage.image)
    }
}
