package import PlatenModel

/// A page's dictionary.
package struct PDFPage {
    package let object: PDFObject

    package init(_ object: PDFObject) {
        self.object = object
    }

    package var document: PDFDocument { object.document }
    package var annotations: [PDFObject] { object["/Annots"].items }

    package func box(_ key: String) -> Rectangle? {
        Rectangle(edges: object[key].numbers).flatMap { $0.area > 0 && $0.area.isFinite ? $0 : nil }
    }

    /// All of a page's boxes but its media box.
    package static let boxes = ["/CropBox", "/BleedBox", "/TrimBox", "/ArtBox"]

    /// Gives the page a new size, for a new picture.
    package func reset(to frame: PageFrame) {
        for key in Self.boxes + ["/Rotate", "/UserUnit"] { object.remove(key) }
        object.set("/MediaBox", "[\(frame.box.edges.pdfNumbers)]")
    }

    /// Keeps a part of the page, with the annotations that lie in it.
    package func crop(to part: Rectangle) {
        for key in Self.boxes { object.remove(key) }
        object.set("/MediaBox", "[\(part.edges.pdfNumbers)]")

        guard !annotations.isEmpty else { return }
        let kept = annotations.filter { annotation in
            Rectangle(edges: annotation["/Rect"].numbers).map {
                (part.minX..<part.maxX).contains($0.center.x) && (part.minY..<part.maxY).contains($0.center.y)
            } ?? true
        }
        object.set("/Annots", "[\(kept.map(\.description).joined(separator: " "))]")
    }

    /// Faulty values are taken as viewers take them.
    package var frame: PageFrame {
        let media = box("/MediaBox") ?? Rectangle(0, 0, 612, 792)
        let degrees = object["/Rotate"].integer ?? 0
        return PageFrame(
            box: box("/CropBox")?.intersection(media) ?? media,
            turn: Orientation(quarterTurns: degrees % 90 == 0 ? degrees / 90 : 0),
            unit: object["/UserUnit"].number.flatMap { $0 > 0 ? $0 : nil } ?? 1)
    }
}
