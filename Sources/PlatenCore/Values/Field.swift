/// One fact of a document.
public struct Field: Hashable, Sendable, Codable {
    /// In a standard form: a date as `YYYY-MM-DD`, an amount with a point and no grouping.
    public let value: String
    /// As it stands on the page.
    public let text: String
    /// How sure it is, from 0 to 1.
    public package(set) var confidence: Double
    /// The number of the page that it stands on.
    public let page: Int
    /// Where on that page.
    public let box: Box
    /// For a field of the pipeline's own with `all: true`, every value that was found.
    public package(set) var values: [String]?
    /// The provider and the model, if it was a language model that pointed it out.
    public package(set) var model: String?

    package init(_ value: String, text: String, confidence: Double, page: Int, box: Box) {
        self.value = value
        self.text = text
        self.confidence = confidence.clamped(to: 0...1).rounded(places: 3)
        self.page = page
        self.box = box
    }
}

/// A label on a form, and what has been filled in.
public struct Pair: Hashable, Sendable, Codable {
    /// The label, without its colon.
    public let key: String
    /// What has been filled in. For a tick box, `checked` or `unchecked`.
    public let value: String
    /// The mean confidence of its words, from 0 to 1.
    public let confidence: Double
    /// The number of the page that it stands on.
    public let page: Int
    /// Where the value is.
    public let box: Box

    package init(key: String, value: String, confidence: Double, page: Int, box: Box) {
        self.key = key
        self.value = value
        self.confidence = confidence.rounded(places: 3)
        self.page = page
        self.box = box
    }
}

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

    package init(description: String, quantity: String?, amount: String, confidence: Double, page: Int, box: Box) {
        self.description = description
        self.quantity = quantity
        self.amount = amount
        self.confidence = confidence.rounded(places: 3)
        self.page = page
        self.box = box
    }
}
