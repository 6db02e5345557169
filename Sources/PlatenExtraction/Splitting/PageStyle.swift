import PlatenInterop
import PlatenModel

/// What the pages of one document have in common: their paper, their type, their running heads and their words.
struct PageStyle {
    /// What the shorter and the longer side of its paper may measure, in inches.
    private let paperSides: [ClosedRange<Double>]
    /// The usual width in inches of each word in small letters. A word is as wide wherever it is set in the same type.
    private let wordWidths: [String: Double]
    /// The words that are long enough to tell a subject.
    private let vocabulary: Set<String>
    /// The words of each of the outermost rows, without their numbers.
    private let runningLines: [Set<String>]
    /// The width in inches of its full lines of prose. Nil if it has few.
    private let measure: Double?

    /// A4 and Letter differ by 3% in width, and a feeder's cropping by less.
    private static let paperTolerance = 0.025
    /// A scan's edges move a word's ends by about a pixel at 200 dpi, and a point more of type widens it by a tenth.
    private static let widthTolerance = (share: 0.025, inches: 0.006)
    private static let leastSharedWords = 4
    private static let shortestMeasuredWord = 3
    private static let shortestTellingWord = 6
    private static let leastVocabulary = 10
    private static let rowsAtEachEdge = 2
    /// A running head is the same where this share of its words is, since some are misread.
    private static let leastRunningShare = 0.7
    private static let leastRunningLetters = 8
    /// In inches.
    private static let measureTolerance = 0.08
    private static let leastProseLines = 4
    /// A full line is at this quantile of the widths, above the short lines that end paragraphs.
    private static let fullLineQuantile = 0.85

    init(_ page: Page, rows: [Row]) {
        let dpi = max(1, page.dpi)
        // A page that was straightened may have grown by its corners.
        let slant = abs(Angle(degrees: page.skew).sine)
        let sides = [page.size.shorterSide, page.size.longerSide].map { Double($0) / dpi }
        paperSides = zip(sides, sides.reversed()).map { side, other in
            side * (1 - Self.paperTolerance) - slant * other...side
        }
        let plainWords = rows.flatMap(\.words).filter {
            $0.text.utf8.count >= Self.shortestMeasuredWord && $0.text.letterCount == $0.text.count
        }
        wordWidths = Dictionary(grouping: plainWords, by: \.text).compactMapValues { words in
            words.map { Double($0.box.width) / dpi }.quantile(0.5)
        }
        vocabulary = Set(rows.flatMap(\.terms).map(\.text).filter { $0.letterCount >= Self.shortestTellingWord })
        let edges = rows.prefix(Self.rowsAtEachEdge) + rows.suffix(Self.rowsAtEachEdge)
        runningLines = edges.map { Set($0.terms.map(\.text).filter { $0.letterCount > 1 }) }
            .filter { $0.joined().count >= Self.leastRunningLetters }
        let prose = page.lines.level.filter(\.isProse).map { Double($0.box.width) / dpi }
        measure = prose.count >= Self.leastProseLines ? prose.quantile(Self.fullLineQuantile) : nil
    }

    func hasPaper(of other: PageStyle) -> Bool { zip(paperSides, other.paperSides).allSatisfy { $0.overlaps($1) } }

    /// The share of the words on both pages that are equally wide on both. Nil if there are too few.
    func typeLikeness(to other: PageStyle) -> Double? {
        let agreements = wordWidths.compactMap { word, width in
            other.wordWidths[word].map {
                abs($0 - width) <= Self.widthTolerance.share * width + Self.widthTolerance.inches
            }
        }
        guard agreements.count >= Self.leastSharedWords else { return nil }
        return Double(agreements.count { $0 }) / Double(agreements.count)
    }

    /// The share of the smaller vocabulary that the other page has too. Nil if either has few words.
    func sharedVocabulary(with other: PageStyle) -> Double? {
        let smaller = min(vocabulary.count, other.vocabulary.count)
        guard smaller >= Self.leastVocabulary else { return nil }
        return Double(vocabulary.intersection(other.vocabulary).count) / Double(smaller)
    }

    func sharesRunningLine(with other: PageStyle) -> Bool {
        runningLines.contains { own in
            other.runningLines.contains { line in
                Double(own.intersection(line).count) >= Self.leastRunningShare * Double(max(own.count, line.count))
            }
        }
    }

    /// Whether the prose of both is set equally wide. Nil unless both have some.
    func hasMeasure(of other: PageStyle) -> Bool? {
        guard let measure, let theirs = other.measure else { return nil }
        return abs(measure - theirs) <= Self.measureTolerance
    }
}
