package import PlatenModel

/// All that was made of one input, ready to be published.
package struct StagedOutputs: Sendable, Codable {
    package let documents: [StagedDocument]
    /// One for each side.
    let fingerprints: [String]
    /// A sentence for each page that has no text, with the reason.
    package let failedPages: [String]
    package var metrics: JobMetrics

    package init(documents: [StagedDocument], fingerprints: [String], failedPages: [String], metrics: JobMetrics) {
        self.documents = documents
        self.fingerprints = fingerprints
        self.failedPages = failedPages
        self.metrics = metrics
    }
}
