/// A page that is in no output.
public struct DroppedPage: Hashable, Sendable, Codable {
    /// Its number in the input.
    public let sourcePage: Int
    /// `blank` or `separator`.
    public let reason: String

    package init(sourcePage: Int, role: PageRole) {
        self.sourcePage = sourcePage
        reason = role.rawValue
    }
}
