import FoundationEssentials

/// The content of a result file, `NAME.json`.
public struct DocumentResult: Sendable, Codable {
    /// The input that a result was made from.
    public struct Source: Hashable, Sendable, Codable {
        /// The path as it was given or found.
        public let path: String
        /// The SHA-256 of its bytes, in hexadecimal.
        public let sha256: String

        package init(path: String, sha256: String) {
            self.path = path
            self.sha256 = sha256
        }
    }

    /// The version of the result format.
    public private(set) var schema = 1
    /// The input.
    public let source: Source
    /// What kind of document it is.
    public let type: DocumentType
    /// The mean confidence of its words, from 0 to 1.
    public let confidence: Double
    /// Whatever a person should know about this document.
    public package(set) var warnings: [String]
    /// The pages in order.
    public private(set) var pages: [Page] = []

    package init(source: Source, type: DocumentType, confidence: Double, warnings: [String]) {
        self.source = source
        self.type = type
        self.confidence = confidence.rounded(places: 3)
        self.warnings = warnings
    }
}
