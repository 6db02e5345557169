package import PlatenCore
import PlatenSystem

/// Builds the searchable PDF: by changing a PDF in place where that is the only input, and else from nothing.
package final class PDFAssembler {
    private let document: PDFDocument
    private let pipeline: Pipeline
    private var layers: TextLayerWriter
    private var merger: PDFMerger
    /// The pages of the PDF that is being added, ready to be edited.
    private var currentPages: ArraySlice<PDFPage> = []
    /// The input, for as long as nothing in it has changed.
    private var unchangedInput: FilePath?
    private let isInputSound: Bool

    /// - Parameters:
    ///   - soleInput: The PDF to change, with the indices of the pages to keep.
    ///   - spool: A free path for a temporary file.
    package init(soleInput: (path: FilePath, pages: [Int])?, pipeline: Pipeline, spool: FilePath) throws {
        self.pipeline = pipeline
        document =
            try soleInput.map { try PDFDocument($0.path, passwordFile: pipeline.ingest.passwordFile) } ?? PDFDocument()
        layers = try TextLayerWriter(document, spool: spool)
        merger = PDFMerger(document)
        isInputSound = soleInput != nil && document.isSound
        guard let soleInput else { return }
        let (pages, kept) = (try document.pages(), Set(soleInput.pages))
        currentPages = try pages.picking(soleInput.pages)[...]
        for index in pages.indices.reversed() where !kept.contains(index) { document.remove(pages[index]) }
        unchangedInput = kept.count == pages.count ? soleInput.path : nil
    }

    /// Copies pages of a PDF into a merged document. Each must then be given its result with `add`.
    package func merge(_ path: FilePath, pages indices: [Int]) throws {
        let source = try PDFDocument(path, passwordFile: pipeline.ingest.passwordFile)
        currentPages = try merger.append(
            source.pages().picking(indices), of: source, title: path.name.withoutSuffix.description)[...]
    }

    /// Takes the next page's result.
    ///
    /// - Parameter picture: What the page is to show, with the file of its data. Nil keeps what a PDF's page shows.
    package func add(_ result: Page, scanSize: PixelSize, picture: (placed: PlacedPicture, data: FilePath)?) throws {
        let page = try currentPages.popFirst() ?? newPage(PageFrame(size: scanSize, dpi: result.dpi))
        let layer = try layers.form(for: result)
        guard layer != nil || picture != nil || result.rotation != 0 || result.skew != 0 else { return }
        unchangedInput = nil
        if picture == nil, layer != nil { try HiddenTextRemover.strip(page) }
        let editor = PageEditor(page, result: result, scanSize: scanSize)
        try editor.correct()
        if let (placed, data) = picture {
            try editor.show(document.addImage(placed.layout, data: data), at: placed.placement)
        }
        if let layer { try editor.addTextLayer(layer) }
        try document.check()
    }

    /// Passes over a page that is searchable as it is.
    package func keepPage() { _ = currentPages.popFirst() }

    private func newPage(_ frame: PageFrame) throws -> PDFPage {
        try document.append(PDFPage(document.add("<< /Type /Page /MediaBox [\(frame.box.edges.pdfNumbers)] >>")))
    }

    /// Writes the file, and returns warnings. A PDF that needs no change keeps its bytes.
    ///
    /// - Parameter date: The only date that is written, so that the same input gives the same bytes.
    package func finish(at path: FilePath, date: Timestamp?) throws -> [String] {
        var warnings = merger.warnings
        try layers.finish()
        var archive = pipeline.export.pdfa ? try ArchiveConversion(document) : nil
        if let obstacle = archive?.obstacle {
            warnings.append("the PDF is not PDF/A, because \(obstacle)")
            archive = nil
        }
        if let unchangedInput, archive == nil, isInputSound, !document.hasWarnings {
            try unchangedInput.copy(to: path)
            return warnings
        }
        describe(date: date)
        try archive?.apply()
        try document.write(to: path, forArchive: archive != nil || ArchiveConversion.isClaimed(by: document))
        return warnings
    }

    /// A PDF that came with its own description keeps it.
    private func describe(date: Timestamp?) {
        guard !document.trailer["/Info"].isDictionary, document.catalog["/Metadata"].isNull else { return }
        let dates = date.map { "/CreationDate \($0.pdf.pdfString) /ModDate \($0.pdf.pdfString)" } ?? ""
        document.trailer["/Info"] = document.add("<< /Producer (platen) \(dates) >>")
    }
}

extension PDFDocument {
    fileprivate func addImage(_ layout: Picture.Layout, data: FilePath) throws -> PDFObject {
        let profile = try layout.profile.map { try addProfile(Array($0), channels: layout.colors.channels) }
        let image = try addStream()
        image.setEncodedData(from: data, range: 0..<(try data.status().size))
        image.setEntries(layout.dictionary(profileObject: profile))
        return image
    }
}

extension [PDFPage] {
    fileprivate func picking(_ chosen: [Int]) throws -> [PDFPage] {
        guard chosen.allSatisfy(indices.contains) else {
            throw PlatenError.damaged("it has lost pages since it was opened")
        }
        return chosen.map { self[$0] }
    }
}
