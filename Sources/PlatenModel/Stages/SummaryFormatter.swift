/// What the store needs of the export stage, to keep files up to date whose documents are finished.
package protocol SummaryFormatter: Sendable {
    /// What a file of this format begins with. Nil unless it is a text format.
    func header(of format: OutputFormat, for summary: DocumentResult) throws -> String?

    /// The table of an output folder's documents.
    func table(of documents: [(name: FilePath, summary: DocumentResult)]) -> String
}
