extension Sequence<PDFObject> {
    /// The objects as an array in PDF syntax. Those that have a number are referred to.
    package var pdfArray: String { "[\(map(\.description).joined(separator: " "))]" }
}
