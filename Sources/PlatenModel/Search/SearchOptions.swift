/// Which documents a search looks in, and how many pages it gives.
public struct SearchOptions: Sendable {
    /// Only documents of this type.
    public var type: DocumentType?
    /// Only documents with all of these tags.
    public var tags: [String] = []
    /// Only documents dated on or after this day.
    public var from: Day?
    /// Only documents dated on or before this day.
    public var to: Day?
    /// The most pages to give.
    public var limit = 20

    /// Makes options that take every document.
    public init() {}
}
