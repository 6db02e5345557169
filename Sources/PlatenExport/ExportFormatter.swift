package import PlatenModel

/// Gives the store what the text formats make of documents' summaries.
package struct ExportFormatter: SummaryFormatter {
    package init() {}

    package func header(of format: OutputFormat, for summary: DocumentResult) throws -> String? {
        try format.textFormat?.header(summary)
    }

    package func table(of documents: [(name: FilePath, summary: DocumentResult)]) -> String {
        let table = DocumentTable(fields: documents.lazy.flatMap(\.summary.fields.keys))
        return table.header + documents.map { table.row(for: $0.summary, file: "\($0.name)") }.joined()
    }
}
