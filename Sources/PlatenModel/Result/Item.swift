/// A line of a receipt or an invoice.
public struct Item: Hashable, Sendable, Codable {
    /// What was bought.
    public let description: String
    /// How many, where the line says so.
    public let quantity: String?
    /// The line's amount, with a point and no grouping.
    public let amount: String
    /// The mean confidence of its words, from 0 to 1.
    public let confidence: Double
    /// The number of the page that it stands on.
    public let page: Int
    /// Where on that page.
    public let box: Box

    private enum CodingKeys: String, CodingKey {
        case description, quantity, amount, confidence, page, box
    }

    package init(description: String, quantity: String?, amount: String, confidence: Double, page: Int, box: Box) {
        self.description = description
        self.quantity = quantity
        self.amount = amount
        self.confidence = confidence.rounded(places: 3)
        self.page = page
        self.box = box
    }
}
