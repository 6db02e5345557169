import PlatenModel

/// What each strategy reads again. docs/recognizer.md has the same in words.
extension Rereader {
    /// Stretching parts the doubled narrow letters that share a step.
    private static let widerScaling = LineCrop.Scaling(zoom: 1.05, stretch: 1.28)
    /// A smaller scale helps where the size of a line was underestimated.
    private static let smallerScaling = LineCrop.Scaling(zoom: 0.88)
    /// The installed model knows book type, so on pages of text its vote weighs more.
    private static let weightOnBookType = 1.5
    /// Prose has many words, so the time is bounded by reading no more than this share of them again.
    private static let proseBudget = 0.25
    /// Receipts have fewer words, and worse print.
    private static let receiptBudget = 0.6
    /// One wrong character spoils an address or a number, so on a card all but the surest words are read again.
    private static let sureProbabilityOnCard = 0.995

    /// Nil if the strategy reads nothing again. The installed model goes first: it errs in other ways, so where it
    /// agrees the other readings are not needed.
    ///
    /// - Parameters:
    ///   - primary: The recognizer that made the first reading.
    ///   - installed: The language's installed model, if that is another one.
    init?(for strategy: Strategy, primary: LineRecognizer, installed: LineRecognizer?) {
        let wider = RecognitionPass(recognizer: primary, scaling: Self.widerScaling)
        let smaller = RecognitionPass(recognizer: primary, scaling: Self.smallerScaling)
        let weight = strategy == .accurate ? Self.weightOnBookType : 1
        let byInstalled = installed.map { [RecognitionPass(recognizer: $0, weight: weight)] } ?? []
        switch strategy {
        case .fast:
            return nil
        case .balanced, .accurate:
            self.init(passes: byInstalled + [wider], budget: Self.proseBudget)
        case .formOptimized:
            self.init(passes: byInstalled + [wider, smaller], budget: 1)
        case .structured:
            self.init(passes: [wider, smaller], budget: Self.receiptBudget)
        case .contact:
            self.init(passes: byInstalled + [wider, smaller], sureProbability: Self.sureProbabilityOnCard, budget: 1)
        }
    }
}
