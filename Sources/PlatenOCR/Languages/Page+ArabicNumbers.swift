package import PlatenModel

extension Page {
    /// Western digits that are printed clearly are read more surely than this, and their Arabic lookalikes less so.
    private static let leastConfidenceOfNumber = 0.8

    /// The installed models for the Arabic script take its digits for Western ones that look like them.
    package var hasDoubtfulArabicNumber: Bool {
        language.flatMap(Language.withCode)?.system == .arabic
            && lines.words.contains {
                $0.confidence < Self.leastConfidenceOfNumber && $0.text.contains(where: \.isNumber)
            }
    }
}
