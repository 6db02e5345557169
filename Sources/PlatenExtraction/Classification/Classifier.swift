package import PlatenModel

/// The classify stage. Each type is scored by the page's shape, its layout and its first reading.
package struct Classifier {
    private let settings: ClassifySettings

    /// A type needs this score, or the page is `mixed`. A stray label or amount does not reach it.
    private static let leastScore = 2.0
    /// The confidence of a guess that is no better than the next.
    private static let confidenceOfTie = 0.5
    /// Forms and letters say "birth" or "licence" too, but seldom several such words.
    private static let leastIdentityWords = 3

    package init(_ settings: ClassifySettings) {
        self.settings = settings
    }

    /// The type of a page with these lines.
    ///
    /// - Parameter rules: How many long level lines the page has.
    package func classify(_ lines: [Line], size: PixelSize, rules: Int) -> Classification {
        guard let type = settings.type else { return Self.guess(PageFeatures(lines: lines, size: size, rules: rules)) }
        return Classification(type: type, confidence: 1, reasons: ["the pipeline says so"])
    }

    /// Whether anything hints at an identity paper, also on a page of another type, such as a form with a copy on it.
    static func mayShowIdentity(_ page: Page) -> Bool {
        let features = PageFeatures(lines: page.lines, size: page.size, rules: 0)
        return features.machineReadableLines > 0 || features.identityWords >= leastIdentityWords
    }

    private static func guess(_ features: PageFeatures) -> Classification {
        let candidates = DocumentType.allCases.map { TypeScore(of: $0, features: features) }
        guard let best = candidates.max(by: { $0.total < $1.total }), best.total >= leastScore else {
            return Classification(type: .mixed, confidence: confidenceOfTie, reasons: ["no type stands out"])
        }
        // The confidence grows towards 1 with the lead over the next type, or over having none.
        let runnerUp = candidates.filter { $0.type != best.type }.map(\.total).max() ?? 0
        let lead = best.total - max(leastScore / 2, runnerUp)
        let doubt = (1 - confidenceOfTie) / (1 + lead * lead / 2)
        return Classification(type: best.type, confidence: 1 - doubt, reasons: best.reasons)
    }
}
