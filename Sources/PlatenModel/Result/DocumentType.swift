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
