/// A page that is in no output.
public struct DroppedPage: Hashable, Sendable, Codable {
    /// Its number in the input.
    public let sourcePage: Int
    /// `blank` or `separator`.
    public let reason: String

    private enum CodingKeys: String, CodingKey {
        case sourcePage, reason
    }

    package init(sourcePage: Int, role: PageRole) {
        self.sourcePage = sourcePage
        reason = role.rawValue
    }
}
