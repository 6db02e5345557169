import PlatenInterop
import PlatenModel
import Testing

@testable import PlatenExport
@testable import TestSupport

@Suite struct PDFAAuditTests {
    private func obstacle(page entries: String) throws -> String? {
        let desk = Desk()
        let image = Raster(white: PixelSize(width: 1, height: 1))
        try desk.write("a.pdf", PDFDraft(page: entries, raster: image))
        return try PDFAAudit(PDFDocument(desk["a.pdf"], passwordFile: nil)).obstacle
    }

    @Test(
        arguments: [
            ("/Subtype /Link", nil), ("/Subtype /Link /F 2", "it has annotations that do not print"),
            ("/Subtype /Text", "it has annotations that do not print"),
            ("/Subtype /Text /F 4", "it has annotations or fields with no fixed appearance"),
            ("/Subtype /Movie /F 4", "it has scripts or media"),
        ] as [(String, String?)])
    func annotationsMustPrintAsTheyAreShown(annotation: String, expected: String?) throws {
        #expect(try obstacle(page: "/MediaBox [0 0 99 99] /Annots [<< \(annotation) >>]") == expected)
    }

    @Test(arguments: [2, 14401]) func aPageMustHaveAnAllowedSize(side: Int) throws {
        #expect(try obstacle(page: "/MediaBox [0 0 99 \(side)]") == "a page is too large or too small")
    }
}
