import PlatenInterop
import PlatenModel
import PlatenPDF

/// The text that a PDF's pages have already.
extension PDFInput {
    /// In points.
    private static let typedLineHeight = 11.0
    /// A pixel to the point is fine enough to find what annotations hide, but for the edges.
    private static let blackoutDPI = 72.0
    /// In pixels. A poster's annotations are rendered coarser.
    private static let longestBlackoutSide = 2000.0
    /// A letterhead may be on every other page.
    private static let pagesComparedWith = 2

    func pagesWithText(_ numbers: [Int: Int]) throws -> [Int: TypesetPage] {
        guard let first = numbers.keys.min(), let last = numbers.keys.max() else { return [:] }
        // Poppler is started only once a page may need no reading.
        var listed: [Int: [Line]]?
        var earlier = try pages[..<first].suffix(Self.pagesComparedWith).map { try PageContents($0).inventory }
        var found: [Int: TypesetPage] = [:]
        for (index, number) in numbers.sorted(by: { $0.key < $1.key }) {
            let inventory = try PageContents(pages[index]).inventory
            defer { earlier = (earlier + [inventory]).suffix(Self.pagesComparedWith) }
            guard !inventory.needsReadingWhateverItsText(policy: settings.existingText) else { continue }
            listed = try listed ?? listedText(on: index...last)
            let size = inventory.frame.pixelSize(dpi: Self.textDPI)
            let lines = text(listed?[index] ?? [], ofPage: index, inventory: inventory, on: size)
            guard inventory.needsNoReading(text: lines, on: size, after: earlier, policy: settings.existingText) else {
                continue
            }
            let shown = try blackout(ofPage: index, on: size).sparing(lines)
            let confidence = inventory.hasHiddenText ? Word.Confidence.earlierOCR : Word.Confidence.typeset
            var page = Page(
                number: number, size: size, dpi: Self.textDPI, existingText: shown.limitingConfidence(to: confidence))
            if inventory.hasHiddenText { page.coverage = nil }
            if shown != lines { page.flag(Page.coveredTextWarning) }
            if pages[index].hasMarkup { page.blank = false }
            found[index] = TypesetPage(page, artwork: inventory.artwork(on: size))
        }
        return found
    }

    /// Gives a scan the text of its page, and hides what annotations hide.
    func addText(ofPage index: Int, inventory: PageInventory, to scan: inout Scan) throws {
        let size = scan.image.size
        let blackout = try blackout(ofPage: index, on: size)
        if inventory.hasVisibleText || !annotations(ofPage: index).isEmpty {
            let edit = inventory.hasHiddenText ? TextFilter.removeHiddenText : nil
            let listed = try listedText(on: index...index, after: edit)[index] ?? []
            let lines = text(listed, ofPage: index, inventory: inventory, on: size)
            scan.existingText = blackout.sparing(lines)
            if scan.existingText != lines { scan.defects.append(Page.coveredTextWarning) }
        }
        if inventory.hasHiddenText, settings.existingText == .auto {
            let layer = try hiddenText(ofPage: index, inventory: inventory, on: size)
            scan.earlierOCR = blackout.sparing(layer).limitingConfidence(to: Word.Confidence.earlierOCR)
            scan.earlierOCRHasBlackedOutWords = scan.earlierOCR.words.count < layer.words.count
        }
        scan.isMostlyText = inventory.isMostly(scan.existingText, on: size)
        if settings.existingText != .force, inventory.isScan(under: scan.existingText, on: size) {
            scan.imageToRead = try imageWithoutText(ofPage: index, dpi: scan.dpi ?? Self.textDPI)
        }
        scan.isReadWithoutText = scan.imageToRead != nil || !inventory.hasVisibleText
        scan.hide(blackout.areas)
    }

    private func annotations(ofPage index: Int) -> [PDFAnnotation] {
        pages[index].annotations.compactMap(PDFAnnotation.init)
    }

    /// What Poppler finds, by the pages' indices and in the units of `WordTable`.
    private func listedText(on indices: ClosedRange<Int>, after edit: PageEdit? = nil) throws -> [Int: [Line]] {
        try withPoppler(on: indices, after: edit) { poppler, numbers in
            let toIndex = indices.lowerBound - numbers.lowerBound
            return Dictionary(uniqueKeysWithValues: try poppler.text(pages: numbers).map { ($0 + toIndex, $1) })
        }
    }

    /// Poppler's lines in pixels, with watermarks made whole, what was typed into annotations, and doubts marked.
    private func text(_ listed: [Line], ofPage index: Int, inventory: PageInventory, on size: PixelSize) -> [Line] {
        let frame = inventory.frame
        let toPixels = frame.fromPixels(size).inverse
        var lines = SlantedBaseline.joiningLetters(
            in: Self.place(listed, frame: frame, on: size), along: inventory.slantedText.map { $0.applying(toPixels) })
        lines = lines.markingDoubts(unmappedText: inventory.unmappedText.map { toPixels.apply(to: $0.origin) })
        let lineHeight = Int(nearest: Self.typedLineHeight * abs(toPixels.determinant).squareRoot())
        for annotation in annotations(ofPage: index) {
            guard let typed = annotation.typedText,
                let area = toPixels.apply(to: annotation.bounds).box.intersection(size.box)
            else { continue }
            lines = lines.including(
                typed: typed, in: area, lineHeight: lineHeight, hasAppearance: annotation.hasAppearance)
        }
        return lines
    }

    private func hiddenText(ofPage index: Int, inventory: PageInventory, on size: PixelSize) throws -> [Line] {
        func removeOtherText(from page: PDFPage) throws {
            page.object.remove("/Annots")
            try TextFilter.removeVisibleText(from: page)
        }
        let isOnlyText = !inventory.hasVisibleText && annotations(ofPage: index).isEmpty
        let listed = try listedText(on: index...index, after: isOnlyText ? nil : removeOtherText)[index] ?? []
        return Self.place(listed, frame: inventory.frame, on: size)
    }

    /// Finds what annotations hide by looking at them, since an appearance may paint anything.
    private func blackout(ofPage index: Int, on size: PixelSize) throws -> Blackout {
        let covering = annotations(ofPage: index).filter(\.mayCover)
        guard !covering.isEmpty else { return Blackout() }
        let frame = pages[index].frame
        let fullSide = Double(frame.pixelSize(dpi: Self.blackoutDPI).longerSide)
        let dpi = Self.blackoutDPI * min(1, Self.longestBlackoutSide / fullSide)
        let onBlack = try withAnnotationsAlone(ofPage: index, paperLevel: 0) {
            try $0.render(page: 1, frame: frame, dpi: dpi, inColor: false, withAnnotations: true).raster
        }
        return try withAnnotationsAlone(ofPage: index, paperLevel: 1) { poppler in
            let onWhite = try poppler.render(page: 1, frame: frame, dpi: dpi, inColor: false, withAnnotations: true)
                .raster
            let enlarging = Transform.stretching(onWhite.size, over: Rectangle(size.box))
            // The pixels at a bar's edge are only partly painted.
            let painted = Blackout.areas(onWhite: onWhite, onBlack: onBlack).map { $0.expanded(x: 1, y: 1) }
            let redacted = covering.flatMap(\.redactedAreas).map { frame.fromPixels(size).inverse.apply(to: $0).box }
            let labels = painted.isEmpty ? [] : try poppler.text(pages: 1...1)[1] ?? []
            return Blackout(
                areas: painted.map(enlarging.apply) + redacted, labels: Self.place(labels, frame: frame, on: size).words
            )
        }
    }

    /// Gives Poppler a file of one page, which shows the annotations that may cover something on plain gray paper.
    private func withAnnotationsAlone<Value>(ofPage index: Int, paperLevel: Int, _ body: (Poppler) throws -> Value)
        throws -> Value
    {
        func clear(_ page: PDFPage) throws {
            let box = page.frame.box
            let paper = [box.minX, box.minY, box.width, box.height].map { $0.decimal(places: 2) }.joined(separator: " ")
            page.object["/Contents"] = try page.document.addStream(Array("\(paperLevel) g \(paper) re f".utf8))
            page.object.set("/Resources", "<< >>")
            let kept = page.annotations.compactMap(PDFAnnotation.init).filter(\.mayCover).map(\.object)
            page.object.set("/Annots", kept.pdfArray)
        }
        return try withPoppler(on: index...index, after: clear) { poppler, _ in try body(poppler) }
    }

    /// Scales lines from the units of `WordTable` to pixels, and drops the words that lie off the page.
    private static func place(_ lines: [Line], frame: PageFrame, on size: PixelSize) -> [Line] {
        let scale = Double(size.longerSide) / max(frame.box.width, frame.box.height) / WordTable.precision
        return lines.compactMap {
            $0.applying(.scale(scale)).keeping { $0.box.expanded(x: 1, y: 1).intersection(size.box) != nil }
        }
    }
}

extension [Line] {
    /// The lines with a low confidence for those that may copy as nonsense.
    ///
    /// - Parameter unmappedText: Where text starts whose font does not say what its glyphs mean.
    fileprivate func markingDoubts(unmappedText: [Point]) -> [Line] {
        // The paragraphs of a form or a table are too short to tell, and the whole page is not.
        if Gibberish.isSuspect(words) { return limitingConfidence(to: Word.Confidence.doubtful) }
        return paragraphs.flatMap { paragraph in
            let isSuspect = Gibberish.isSuspect(paragraph.words)
            return paragraph.flatMap { line in
                let isDoubtful =
                    isSuspect || unmappedText.contains(where: line.box.isAtOrigin)
                    || line.words.contains(where: \.hasUnmappedCode)
                return isDoubtful ? [line].limitingConfidence(to: Word.Confidence.doubtful) : [line]
            }
        }
    }
}

extension Scan {
    /// Blacks the areas out as a viewer does, and leaves plain paper there for the reading.
    fileprivate mutating func hide(_ areas: [Box]) {
        guard !areas.isEmpty else { return }
        var legible = imageToRead ?? image
        for area in areas {
            legible.erase(area)
            image.erase(area, to: 0)
        }
        imageToRead = legible
        // An annotation is not turned with its page, and would lay bare what it hides.
        isMovable = false
        isOnlyPixels = false
    }
}
