/// What kind of paper a page or a document is.
@nonexhaustive
public enum DocumentType: String, CaseIterable, Sendable, Codable {
    /// Running prose: letters, books, reports.
    case text
    /// Labels with values, rules and boxes.
    case form
    /// A receipt or an invoice.
    case receipt
    /// A business card.
    case businessCard
    /// A passport or an identity card.
    case idCard
    /// None of the others, or a document whose pages disagree.
    case mixed

    /// The strategy that reads this type best.
    package var strategy: Strategy {
        switch self {
        case .text: .accurate
        case .form: .formOptimized
        case .receipt, .idCard: .structured
        case .businessCard: .contact
        case .mixed: .balanced
        }
    }

    /// The type of a document whose pages with words have the given types.
    package init(pages: Set<DocumentType>) {
        let known = pages.subtracting([.mixed])
        self = known.count == 1 ? known.first ?? .mixed : .mixed
    }
}

/// What is read again after the first reading of a page, and how.
@nonexhaustive
public enum Strategy: String, CaseIterable, Sendable, Codable {
    /// Nothing is read again.
    case fast
    /// Text that the first reading passed over is picked up.
    case balanced
    /// As `balanced`, and doubtful lines are read again at another size.
    case accurate
    /// Rules and boxes are removed, and the page is read as scattered text.
    case formOptimized
    /// The page is read as one block, so that each row stays together.
    case structured
    /// The page is read as scattered text, and addresses and numbers get a second look.
    case contact
}
