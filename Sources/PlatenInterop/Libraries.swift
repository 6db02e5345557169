import CCairo
import CLeptonica

/// The C libraries that are linked, as they report themselves.
package enum Libraries {
    package static var versions: [String] {
        let leptonica = getLeptonicaVersion()
        defer { lept_free(leptonica) }
        return [
            "tesseract \(TesseractEngine.version)",
            leptonica.map { String(cString: $0).replacing("-", with: " ") } ?? "leptonica",
            "qpdf \(PDFDocument.libraryVersion)", "cairo \(String(cString: cairo_version_string()))",
            "sqlite \(Database.libraryVersion)",
        ]
    }
}
