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

    private enum CodingKeys: String, CodingKey {
        case key, value, confidence, page, box
    }

    package init(key: String, value: String, confidence: Double, page: Int, box: Box) {
        self.key = key
        self.value = value
        self.confidence = confidence.rounded(places: 3)
        self.page = page
        self.box = box
    }
}
