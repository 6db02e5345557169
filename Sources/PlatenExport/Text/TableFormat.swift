import PlatenModel

/// The table of documents as CSV, with a single document in it.
struct TableFormat: TextFormat {
    var style = CSVStyle.point

    func header(_ summary: DocumentResult) -> String {
        DocumentTable([TableRow(file: "", summary: summary, revision: "")]).csv(in: style)
    }

    func body(of page: EncodedPage, number: Int) -> [UInt8] { [] }
}
