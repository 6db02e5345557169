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
}

/// What is read again after the first reading of a page, and how.
@nonexhaustive
public enum Strategy: String, CaseIterable, Sendable, Codable {
    /// Nothing is read again.
    case fast
    /// Some of the doubtful words are read again.
    case balanced
    /// For prose: doubtful words get a second opinion from a model that knows book type.
    case accurate
    /// For forms: text is read through rules and boxes, row by row.
    case formOptimized
    /// For receipts and cards: each row stays together.
    case structured
    /// For contact details, which no dictionary has: all but the surest words are read again.
    case contact
}
