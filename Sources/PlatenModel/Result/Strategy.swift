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
