import PlatenInterop
import PlatenPDF

extension PDFDocument {
    /// Whether viewers show the document's attachments in place of its pages.
    var isPortfolio: Bool { catalog["/Collection"].isDictionary && !attachments.isEmpty }

    /// The file specifications in the name tree of embedded files, in its order.
    var attachments: [PDFObject] {
        [catalog["/Names"]["/EmbeddedFiles"]].withDescendants.flatMap { $0["/Names"].items.filter(\.isDictionary) }
    }
}
