import PlatenInterop
import PlatenModel

extension PDFPage {
    /// All of a page's boxes but its media box.
    static let boxes = ["/CropBox", "/BleedBox", "/TrimBox", "/ArtBox"]

    /// Gives the page a new size, for a new picture.
    func reset(to frame: PageFrame) {
        for key in Self.boxes + ["/Rotate", "/UserUnit"] { object.remove(key) }
        object.set("/MediaBox", "[\(frame.box.edges.pdfNumbers)]")
    }

    /// Keeps a part of the page, with the annotations that lie in it.
    func crop(to part: Rectangle) {
        for key in Self.boxes { object.remove(key) }
        object.set("/MediaBox", "[\(part.edges.pdfNumbers)]")

        guard !annotations.isEmpty else { return }
        let kept = annotations.filter { annotation in
            guard let center = Rectangle(edges: annotation["/Rect"].numbers)?.center else { return true }
            return (part.minX..<part.maxX).contains(center.x) && (part.minY..<part.maxY).contains(center.y)
        }
        object.set("/Annots", kept.pdfArray)
    }
}
