/// A barcode on a page.
public struct Barcode: Hashable, Sendable, Codable {
    /// Its symbology, such as `QR-Code`, `CODE-39`, `CODE-128` or `EAN-13`.
    public let kind: String
    /// What it says.
    public let text: String
    /// Where it is.
    public package(set) var box: Box

    private enum CodingKeys: String, CodingKey {
        case kind, text, box
    }

    package init(kind: String, text: String, box: Box) {
        self.kind = kind
        self.text = text
        self.box = box
    }
}
