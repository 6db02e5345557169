import PlatenInterop
import PlatenModel

/// Holds the PDF that pages were last copied from, since a stack gives pages to many documents.
final class SourcePDFCache {
    private var last: (path: FilePath, document: PDFDocument, pages: [PDFPage])?

    func open(_ path: FilePath, passwordFile: FilePath?) throws -> (document: PDFDocument, pages: [PDFPage]) {
        if let last, last.path == path { return (last.document, last.pages) }
        let document = try PDFDocument(path, passwordFile: passwordFile)
        let pages = try document.pages()
        last = (path, document, pages)
        return (document, pages)
    }
}
