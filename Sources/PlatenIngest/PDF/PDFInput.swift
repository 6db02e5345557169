import PlatenInterop
import PlatenModel
import PlatenPDF
import PlatenSystem

/// A PDF file. A page that is one image is decoded directly, and any other is rendered by Poppler.
final class PDFInput: InputFile {
    /// A change to the copy of a page that Poppler gets.
    typealias PageEdit = (PDFPage) throws -> Void

    private let document: PDFDocument
    let pages: [PDFPage]
    private let path: FilePath
    let settings: IngestSettings
    private let limits: Limits
    private var copyInMemory: MemoryFile?

    /// Each worker holds its own copy for Poppler. Of a larger file, Poppler gets only the pages in question.
    private static let largestCopyBytes = 32 << 20
    /// The resolution in which a page without a scan gives its boxes.
    static let textDPI = 300.0
    /// No page is rendered larger, as a poster's outlines would otherwise fill the memory.
    private static let renderedMegapixelsAtMost = 100.0

    init(_ path: FilePath, settings: IngestSettings, limits: Limits) throws {
        self.path = path
        self.settings = settings
        self.limits = limits
        document = try PDFDocument(path, passwordFile: settings.passwordFile)
        try limits.admit(pageCount: document.claimedPageCount)
        pages = try document.pages()
    }

    var pageCount: Int { pages.count }

    func probe() throws -> InputTraits {
        try limits.admit(pageCount: pages.count)
        var traits = InputTraits(isPDF: true, isEncrypted: document.isEncrypted)
        var check = CompletenessCheck(limits: limits)
        try check.run(on: document, pages: pages)
        traits.isMadeByPlaten = document.trailer["/Info"]["/Producer"].text == PDFDocument.platenProducer
        traits.mayHaveText = check.sawFonts && settings.existingText != .force
        if document.isSigned {
            traits.reasonToKeepBytes = "it is signed"
        } else if document.isDynamicForm {
            traits.reasonToKeepBytes = "it is a dynamic XFA form"
        }
        if document.isPortfolio {
            traits.isContainer = true
            traits.warnings.append("this is a PDF portfolio, and the files in it have not been read")
        } else {
            document.noteEInvoices(in: &traits)
        }
        if document.neededPassword {
            traits.needsPassword = true
            traits.warnings.append("the PDF is encrypted, but its text and the other outputs are not")
        }
        return traits
    }

    func survey() throws -> FileSurvey {
        let catalog = document.catalog
        let surveyed = try pages.map { page in
            let inventory = try PageContents(page).inventory
            let size = inventory.frame.pixelSize(dpi: inventory.dpi(withinMegapixels: limits.megapixels))
            return FileSurvey.Page(
                hasText: inventory.hasVisibleText || inventory.hasHiddenText,
                megapixels: inventory.images.isEmpty ? 0 : size.megapixels)
        }
        return FileSurvey(
            isPDF: true, isEncrypted: document.isEncrypted, isSigned: document.isSigned,
            isDynamicForm: document.isDynamicForm, isPortfolio: document.isPortfolio,
            isTagged: catalog["/MarkInfo"]["/Marked"].isTrue || !catalog["/StructTreeRoot"].isNull, pages: surveyed)
    }

    func pageDigests() throws -> [String] { try PageDigester.digests(of: pages, in: document) }

    func emptyPage(at index: Int, number: Int) -> Page? {
        Page(number: number, size: pages[index].frame.pixelSize(dpi: Self.textDPI), dpi: Self.textDPI)
    }

    /// Whether a page's picture is to take its place.
    private func isRasterized(_ index: Int, inventory: PageInventory) -> Bool {
        settings.rasterizes && (inventory.hasTextOrPaths || pages[index].hasMarkup)
    }

    private func pixels(ofPage index: Int, contents: PageContents, inColor: Bool) throws -> Scan {
        let inventory = contents.inventory
        let isRasterized = isRasterized(index, inventory: inventory)
        let dpi = inventory.dpi(
            atLeast: isRasterized ? settings.leastRasterDPI : 0,
            withinMegapixels: min(limits.megapixels, Self.renderedMegapixelsAtMost))
        let pictures = PagePictures(input: self, index: index, inventory: inventory, images: contents.images)
        return try isRasterized ? pictures.rasterized(dpi: dpi) : pictures.scan(dpi: dpi, inColor: inColor)
    }

    func colors(at index: Int) throws -> Raster? {
        let contents = try PageContents(pages[index])
        let hasInlineImages = contents.inventory.images.contains { $0.id == nil }
        let isGray = contents.inventory.isOnlyPictures && !hasInlineImages && contents.images.allSatisfy(\.isGray)
        return isGray ? nil : try pixels(ofPage: index, contents: contents, inColor: true).image
    }

    func scan(at index: Int, inColor: Bool) throws -> Scan {
        let contents = try PageContents(pages[index])
        let inventory = contents.inventory
        var scan = try pixels(ofPage: index, contents: contents, inColor: inColor)
        // Where the file itself has lost bytes, there is likely a whole copy.
        if document.wasMended, !scan.defects.isEmpty { throw PlatenError.damaged("part of a picture is missing") }
        scan.isDPICertain = true
        if isRasterized(index, inventory: inventory) { return scan }
        scan.hasMarkup = pages[index].hasMarkup
        scan.isOnlyPixels = inventory.isOnlyPictures
        scan.storedBytes = (contents.images + contents.images.flatMap(\.masks)).reduce(0) { $0 + $1.storedBytes }
        try addText(ofPage: index, inventory: inventory, to: &scan)
        if inventory.hasFormFields || scan.isMostlyText { scan.isMovable = false }
        return scan
    }

    /// The page in gray, without the text that is drawn over its pictures.
    func imageWithoutText(ofPage index: Int, dpi: Double) throws -> Raster {
        let contents = try PageContents(pages[index])
        var inventory = contents.inventory
        inventory.hasVisibleText = false
        let pictures = PagePictures(
            input: self, index: index, inventory: inventory, images: contents.images, edit: TextFilter.removeVisibleText
        )
        return try pictures.scan(dpi: dpi, inColor: false).image
    }

    /// Gives Poppler a file in memory, since it takes a disk's error for an empty page, and the pages' numbers in it.
    /// Where the input is large, or Poppler would need its password, might mend it in another way, or is to see the
    /// pages changed, the file has just those pages.
    func withPoppler<Value>(
        on indices: ClosedRange<Int>, after edit: PageEdit? = nil,
        _ body: (Poppler, ClosedRange<Int>) throws -> Value
    ) throws -> Value {
        if edit == nil, !document.neededPassword, !document.wasMended, let whole = try wholeCopy() {
            let numbers = indices.lowerBound + 1...indices.upperBound + 1
            return try body(Poppler(path: whole.path, limits: limits), numbers)
        }
        return try withMemoryFile { path in
            try excerpt(of: indices, after: edit).write(to: path)
            return try body(Poppler(path: path, limits: limits), 1...indices.count)
        }
    }

    private func wholeCopy() throws -> MemoryFile? {
        if copyInMemory == nil, try path.status().size <= Self.largestCopyBytes {
            let copy = try MemoryFile()
            try path.copy(to: copy.path)
            copyInMemory = copy
        }
        return copyInMemory
    }

    private func excerpt(of indices: ClosedRange<Int>, after edit: PageEdit?) throws -> PDFDocument {
        let excerpt = try PDFDocument()
        for page in pages[indices] {
            document.dropUnusedResources(of: page)
            let copy = try excerpt.append(page)
            try edit?(copy)
        }
        // Without the first, layers that are switched off would show. Without the form, a field's value may not.
        for key in ["/OCProperties"] + (settings.rasterizes ? ["/AcroForm"] : []) {
            let entry = document.catalog[key]
            guard entry.isDictionary else { continue }
            excerpt.catalog[key] = excerpt.copy(foreign: entry.id == nil ? document.add(entry.description) : entry)
        }
        return excerpt
    }
}
