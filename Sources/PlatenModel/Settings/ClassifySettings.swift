/// The section `classify` of a pipeline: the type and the tags of documents.
public struct ClassifySettings: Hashable, Sendable, Codable {
    /// The type of every page. Nil lets each page be classified.
    public var type: DocumentType?
    /// The tags that a document may get.
    public var tags: [TagRule] = []

    package init() {}
}

/// One of `classify.tags`. It fits a document that has any of `words`, `patterns` and `barcodes`, all of `all`, and
/// none of `none`.
public struct TagRule: Hashable, Sendable, Codable {
    /// The tag.
    public let name: String
    /// Words or phrases. Case and accents do not count.
    public var words: [String]
    /// Regular expressions for the text.
    public var patterns: [String]
    /// Regular expressions for what a barcode says.
    public var barcodes: [String]
    /// Words or phrases that must all be there.
    public var all: [String]
    /// Words or phrases of which none may be there.
    public var none: [String]

    /// Makes a rule. It needs at least one entry in a list other than `none`.
    public init(
        name: String, words: [String] = [], patterns: [String] = [], barcodes: [String] = [], all: [String] = [],
        none: [String] = []
    ) {
        self.name = name
        self.words = words
        self.patterns = patterns
        self.barcodes = barcodes
        self.all = all
        self.none = none
    }
}
