import PlatenCore

/// An output that is complete and on disk, but does not have its name yet.
struct StagedFile: Sendable, Codable {
    let format: OutputFormat
    let path: FilePath
    /// What follows the document's stem in its name, such as `.pdf` or `-p002.png`.
    let ending: String
    let sha256: String
}

/// One of the documents that an input makes. Only a stack that is split makes several.
struct OutputDocument: Sendable, Codable {
    /// It has no pages.
    var summary: DocumentResult
    let slots: [PageSlot]
    /// What follows the input's name in its own, such as `-002`.
    let numbering: String
}

/// A document whose outputs are written.
struct StagedDocument: Sendable, Codable {
    let volume: OutputDocument
    let files: [StagedFile]
    /// The result file, whether or not it is among the outputs.
    let resultFile: FilePath
}

/// What became of an input.
struct StagedOutputs: Sendable, Codable {
    let documents: [StagedDocument]
    /// One for each side.
    let fingerprints: [String]
    let failedPages: [String]
    var effort: JobMetrics
}
