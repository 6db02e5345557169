import PlatenInterop
import PlatenModel
import PlatenSystem

/// Makes the text layers of one document and the font that they share. The layers wait in a file, not in memory.
struct TextLayerWriter {
    private let document: PDFDocument
    private let spool: File
    private var spooledBytes = 0
    private var layer = TextLayer()
    private lazy var font = document.add(
        "<< /Type /Font /Subtype /Type0 /BaseFont /\(GlyphlessFont.name) /Encoding /Identity-H >>")

    init(_ document: PDFDocument, spool: FilePath) throws {
        self.document = document
        self.spool = try File(creating: spool)
    }

    /// A form with the page's words, or nil if there are none to add.
    mutating func form(for page: Page) throws -> PDFObject? {
        guard let content = try layer.content(for: page).map(deflated) else { return nil }
        try spool.write(content)
        let form = try document.addStream()
        form.setEncodedData(from: spool.path, range: spooledBytes..<spooledBytes + content.count)
        spooledBytes += content.count
        form.setEntries(
            """
            /Type /XObject /Subtype /Form /BBox [0 0 \(page.width) \(page.height)] /Filter /FlateDecode
            /Resources << /Font << \(TextLayer.fontResource) \(font) >> >> /PlatenTextLayer 1
            """)
        return form
    }

    /// Completes the font, now that all its characters are known.
    mutating func finish() throws {
        try spool.close()
        guard spooledBytes > 0 else { return }
        let width = GlyphlessFont.width
        let ascent = GlyphlessFont.top
        let descent = GlyphlessFont.bottom
        let program = try document.addStream(GlyphlessFont.program, entries: "/Length1 \(GlyphlessFont.program.count)")
        let descriptor = document.add(
            """
            << /Type /FontDescriptor /FontName /\(GlyphlessFont.name) /Flags 5 /FontBBox [0 \(descent) \(width) \(ascent)]
            /Ascent \(ascent) /Descent \(descent) /CapHeight \(ascent) /ItalicAngle 0 /StemV 80 /FontFile2 \(program) >>
            """)
        let glyphs = try document.add(
            """
            << /Type /Font /Subtype /CIDFontType2 /BaseFont /\(GlyphlessFont.name) /DW \(width) /FontDescriptor \(descriptor)
            /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>
            /CIDToGIDMap \(document.addStream(layer.codeToGlyph)) >>
            """)
        try font.setEntries("/DescendantFonts [\(glyphs)] /ToUnicode \(document.addStream(layer.toUnicode))")
    }
}
