/// An output that is complete and on disk, but does not have its name yet.
package struct StagedFile: Sendable, Codable {
    package let format: OutputFormat
    package let path: FilePath
    /// What follows the document's stem in its name, such as `.pdf` or `-p002.png`.
    package let ending: String
    package let sha256: String

    package init(format: OutputFormat, path: FilePath, ending: String, sha256: String) {
        self.format = format
        self.path = path
        self.ending = ending
        self.sha256 = sha256
    }
}

/// A document with its outputs: the output of the export stage.
package struct StagedDocument: Sendable, Codable {
    package let document: OutputDocument
    package let files: [StagedFile]
    /// The result file, whether or not it is among the outputs.
    package let resultFile: FilePath
    /// Those of its warnings that tell of a page that failed.
    package let failures: [String]

    package init(_ document: OutputDocument, files: [StagedFile], resultFile: FilePath, failures: [String]) {
        self.document = document
        self.files = files
        self.resultFile = resultFile
        self.failures = failures
    }
}
