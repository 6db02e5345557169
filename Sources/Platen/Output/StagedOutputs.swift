import PlatenCore

/// All that was made of one input, ready to be published.
struct StagedOutputs: Sendable, Codable {
    let documents: [StagedDocument]
    /// One for each side.
    let fingerprints: [String]
    /// A sentence for each page that has no text, with the reason.
    let failedPages: [String]
    var metrics: JobMetrics

    init(documents: [StagedDocument], fingerprints: [String], failedPages: [String], metrics: JobMetrics) {
        self.documents = documents
        self.fingerprints = fingerprints
        self.failedPages = failedPages
        self.metrics = metrics
    }
}
