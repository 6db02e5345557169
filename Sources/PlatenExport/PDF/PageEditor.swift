import PlatenInterop
import PlatenModel
import PlatenPDF

/// Changes a page in place, so that whatever points at it still does.
struct PageEditor {
    private let page: PDFPage
    private let result: Page
    private let oldFrame: PageFrame
    private let frame: PageFrame

    /// - Parameter scanSize: The size in pixels of the page before it was corrected.
    init(_ page: PDFPage, result: Page, scanSize: PixelSize) {
        self.page = page
        self.result = result
        oldFrame = page.frame
        frame = oldFrame.corrected(by: Correction(of: result), scan: scanSize)
    }

    private var straightening: Transform { oldFrame.straightening(by: Angle(degrees: result.skew)) }

    /// Takes away the text that the reading replaces, and changes nothing that can be seen. Comes before `correct`.
    func withdrawOldText() throws {
        guard result.oldText != .kept else { return }
        try TextFilter.removeHiddenText(from: page)
        guard result.oldText == .garbled || result.oldText == .overlaid else { return }
        let toPixels = straightening.then(frame.fromPixels(result.size).inverse)
        let kept = result.lines.words.filter { $0.existing == true }.map(\.box)
        let read = result.lines.compactMap { $0.keeping { $0.existing != true }?.box }
        try TextFilter.muteText(of: page, removingWhite: result.oldText == .overlaid) { origin in
            let point = toPixels.apply(to: origin)
            return kept.isEmpty || read.contains { $0.isAtOrigin(point) } && !kept.contains { $0.isAtOrigin(point) }
        }
    }

    /// Takes away an earlier OCR's text, if the page has no other. Returns whether it has.
    func withdrawTextIfAllHidden() throws -> Bool {
        let inventory = try PageContents(page).inventory
        guard inventory.hasHiddenText, !inventory.hasVisibleText, !result.lines.isEmpty else { return false }
        try TextFilter.removeHiddenText(from: page)
        return true
    }

    /// Turns and straightens the page, with its annotations.
    func correct() throws {
        if result.rotation != 0 { page.object.set("/Rotate", "\(frame.turn.quarterTurns * 90)") }
        guard result.skew != 0 else { return }
        for key in PDFPage.boxes where page.box(key) == oldFrame.box {
            page.object.set(key, "[\(frame.box.edges.pdfNumbers)]")
        }
        let media = (page.box("/MediaBox") ?? frame.box).union(frame.box)
        page.object.set("/MediaBox", "[\(media.edges.pdfNumbers)]")
        if !page.object["/CropBox"].isNull { page.object.set("/CropBox", "[\(frame.box.edges.pdfNumbers)]") }
        // What lay outside the crop box must not swing into view.
        let clip = [oldFrame.box.minX, oldFrame.box.minY, oldFrame.box.width, oldFrame.box.height]
        let start = try stream("q \(straightening.entries.pdfNumbers) cm \(clip.pdfNumbers) re W n\n")
        wrapContent(before: [start], after: [try stream("\nQ\n")])
        for annotation in page.annotations where annotation.isDictionary { move(annotation) }
    }

    /// From the result's pixels to the corrected page's user space.
    var fromPixels: Transform { frame.fromPixels(result.size) }

    /// Draws the layer before the old content, so that no state which that leaves behind can touch it.
    func addTextLayer(_ layer: TextLayerWriter.Layer) throws {
        let upward = Transform(1, 0, 0, -1, 0, Double(result.height))
        page.object.dictionary("/Resources").dictionary("/Font")[layer.fontName] = layer.font
        let start = try stream("q \(upward.then(fromPixels).entries.pdfNumbers) cm\n")
        wrapContent(before: [start, layer.content, try stream("\nQ\n")])
    }

    private func stream(_ text: String) throws -> PDFObject { try page.document.addStream(Array(text.utf8)) }

    private func wrapContent(before: [PDFObject], after: [PDFObject] = []) {
        let parts = before + page.object["/Contents"].oneOrMore.filter(\.isStream) + after
        page.object.set("/Contents", parts.pdfArray)
    }

    /// Moves an annotation with the content that it lies on.
    private func move(_ annotation: PDFObject) {
        func moved(_ list: PDFObject) -> String {
            let numbers = list.numbers
            let points = stride(from: 1, to: numbers.count, by: 2).map {
                straightening.apply(to: Point(x: numbers[$0 - 1], y: numbers[$0]))
            }
            return "[\(points.flatMap { [$0.x, $0.y] }.pdfNumbers)]"
        }
        if let old = Rectangle(edges: annotation["/Rect"].numbers) {
            // An appearance is stretched to fill its rectangle, which must then keep its size.
            let center = straightening.apply(to: old.center)
            let shift = Transform.shift(x: center.x - old.center.x, y: center.y - old.center.y)
            let keepsSize = !annotation["/AP"].isNull && annotation["/QuadPoints"].isNull
            let new = (keepsSize ? shift : straightening).apply(to: old)
            annotation.set("/Rect", "[\(new.edges.pdfNumbers)]")
        }
        for key in ["/QuadPoints", "/Vertices", "/L", "/CL"] where annotation[key].isArray {
            annotation.set(key, moved(annotation[key]))
        }
        if annotation["/InkList"].isArray {
            annotation.set("/InkList", "[\(annotation["/InkList"].items.map(moved).joined())]")
        }
    }
}
