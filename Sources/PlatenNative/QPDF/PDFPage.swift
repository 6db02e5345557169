import CQPDF
import PlatenCore

/// A page's dictionary.
struct PDFPage {
    let object: PDFObject

    init(_ object: PDFObject) {
        self.object = object
    }

    var document: PDFDocument { object.document }
    var annotations: [PDFObject] { object["/Annots"].items }

    func box(_ key: String) -> Rectangle? {
        Rectangle(edges: object[key].numbers).flatMap { $0.area > 0 && $0.area.isFinite ? $0 : nil }
    }

    private static let boxes = ["/CropBox", "/BleedBox", "/TrimBox", "/ArtBox"]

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
            Rectangle(edges: annotation["/Rect"].numbers).map {
                (part.minX..<part.maxX).contains($0.center.x) && (part.minY..<part.maxY).contains($0.center.y)
            } ?? true
        }
        object.set("/Annots", "[\(kept.map(\.description).joined(separator: " "))]")
    }

    /// Faulty values are taken as viewers take them.
    var frame: PageFrame {
        let media = box("/MediaBox") ?? Rectangle(0, 0, 612, 792)
        let degrees = object["/Rotate"].integer ?? 0
        return PageFrame(
            box: box("/CropBox")?.intersection(media) ?? media,
            turn: Orientation(quarterTurns: degrees % 90 == 0 ? degrees / 90 : 0),
            unit: object["/UserUnit"].number.flatMap { $0 > 0 ? $0 : nil } ?? 1)
    }
}

extension PDFObject {
    /// Goes through the content of a page or a form, an operator at a time.
    ///
    /// - Parameter body: Also gets the bytes that spell the operator and its operands, if `withSource` asks for them.
    func forEachOperation(withSource: Bool = false, _ body: @escaping (ContentOperation, [UInt8]) -> Void) throws {
        let collector = OperationCollector(withSource: withSource, body: body)
        withExtendedLifetime(collector) {
            pdf_tokenize(
                handle,
                { context, kind, value, raw in
                    context.map { Unmanaged<OperationCollector>.fromOpaque($0).takeUnretainedValue() }?.take(
                        kind, value, raw)
                }, Unmanaged.passUnretained(collector).toOpaque())
        }
        try document.check()
    }
}

private final class OperationCollector {
    private let withSource: Bool
    private let body: (ContentOperation, [UInt8]) -> Void
    private var operation = ContentOperation()
    private var source: [UInt8] = []

    init(withSource: Bool, body: @escaping (ContentOperation, [UInt8]) -> Void) {
        self.withSource = withSource
        self.body = body
    }

    func take(_ kind: pdf_token_kind, _ value: pdf_bytes, _ raw: pdf_bytes) {
        if withSource { source += UnsafeRawBufferPointer(start: raw.start, count: raw.count) }
        switch kind {
        // No operator of interest takes more than six, and a line of kerned text has hundreds.
        case pdf_token_number where operation.numbers.count <= 6:
            operation.numbers.append(Double(String(value)) ?? 0)
        case pdf_token_name:
            operation.resource = String(value)
        case pdf_token_operator:
            operation.name = String(value)
            body(operation, source)
            operation.numbers.removeAll(keepingCapacity: true)
            source.removeAll(keepingCapacity: true)
        default:
            break
        }
    }
}
