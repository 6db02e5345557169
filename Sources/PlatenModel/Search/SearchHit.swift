/// A page that a search has found.
public struct SearchHit: Sendable {
    /// Its document's main output: the PDF, or else the first that it has.
    public let path: FilePath
    /// Its number in the document, from 1.
    public let page: Int
    /// Its document's type.
    public let type: DocumentType
    /// Its document's date, as `YYYY-MM-DD`.
    public let date: String?
    /// Its document's tags.
    public let tags: [String]
    /// Higher is better. It compares only with those of the same search.
    public let score: Double
    /// Some words around those that were found.
    public let snippet: String
    /// Where the words that were found are in the snippet, in Unicode scalars.
    public let matches: [Range<Int>]

    package init(
        path: FilePath, page: Int, type: DocumentType, date: String?, tags: [String], score: Double, snippet: String,
        matches: [Range<Int>]
    ) {
        self.path = path
        self.page = page
        self.type = type
        self.date = date
        self.tags = tags
        self.score = score
        self.snippet = snippet
        self.matches = matches
    }
}
