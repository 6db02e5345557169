package import PlatenModel

/// The classify stage. Each type collects points from the page's shape, its layout and its first reading.
package struct Classifier {
    private let settings: ClassifySettings

    /// A type needs this many points, or the page is `mixed`.
    private static let leastPoints = 2.0

    package init(_ settings: ClassifySettings) {
        self.settings = settings
    }

    /// - Parameter rules: How many long level lines the page has.
    package func classify(_ lines: [Line], size: PixelSize, rules: Int) -> Classification {
        guard let type = settings.type else { return Self.guess(lines, size: size, rules: rules) }
        return Classification(type: type, confidence: 1, reasons: ["the pipeline says so"])
    }

    private static func guess(_ lines: [Line], size: PixelSize, rules: Int) -> Classification {
        let traits = PageFeatures(lines: lines, size: size, rules: rules)
        let cases = DocumentType.allCases.map { type in
            (type: type, clues: clues(for: type, traits).filter { $0.points != 0 })
        }
        func total(_ clues: [Clue]) -> Double { clues.reduce(0) { $0 + $1.points } }
        guard let best = cases.max(by: { total($0.clues) < total($1.clues) }), total(best.clues) >= leastPoints else {
            return Classification(type: .mixed, confidence: 0.5, reasons: ["no type stands out"])
        }
        // It grows with the lead over the next type, or over having none.
        let lead =
            total(best.clues)
            - max(leastPoints / 2, cases.filter { $0.type != best.type }.map { total($0.clues) }.max() ?? 0)
        return Classification(
            type: best.type, confidence: 1 - 0.5 / (1 + lead * lead / 2),
            reasons: best.clues.filter { $0.points > 0 }.map(\.reason))
    }

    /// Whether anything hints at an identity paper, also on a page of another type, such as a form with a copy on it.
    package static func mayShowIdentity(_ page: Page) -> Bool {
        let traits = PageFeatures(lines: page.lines, size: page.size, rules: 0)
        return traits.machineReadableLines > 0 || traits.identityWords >= 3
    }

    private typealias Clue = (points: Double, reason: String)

    private static func clues(for type: DocumentType, _ page: PageFeatures) -> [Clue] {
        func counted(_ count: Int, _ noun: String, each: Double, most: Double) -> Clue {
            (min(Double(count) * each, most), count.counting(noun))
        }
        let isSmallCard = page.isCardShaped && page.wordCount <= 60
        switch type {
        case .text:
            return [(6 * page.proseShare, "\(Int(nearest: page.proseShare * 100))% of the words in running prose")]
        case .form:
            return [
                counted(page.rules, "rule", each: 0.25, most: 2.25),
                counted(page.labels, "label", each: 0.3, most: 2.25),
                counted(page.tickBoxes, "tick box", each: 0.5, most: 1.5),
                counted(page.formWords, "form word", each: 0.3, most: 1),
            ]
        case .receipt:
            guard page.amounts > 0, page.receiptWords > 0 else { return [] }
            return [
                counted(page.amounts, "amount", each: 0.4, most: 2),
                counted(page.receiptWords, "receipt word", each: 0.8, most: 4.8),
                (page.textElongation > 1.6 ? 1 : 0, "long and narrow"),
                (-4 * max(0, page.proseShare - 0.4), "prose"),
            ]
        case .businessCard:
            guard isSmallCard else { return [] }
            return [(1, "the shape of a card"), counted(page.contacts, "contact line", each: 1, most: 3)]
        case .idCard:
            return [
                counted(page.machineReadableLines, "machine-readable line", each: 4, most: 8),
                counted(isSmallCard ? page.identityWords : 0, "identity word", each: 1.2, most: 5),
            ]
        case .mixed:
            return []
        }
    }
}
