import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import PlatenIngest
@testable import TestSupport

/// Pictures that do not know their height, or whose data ends early.
@Suite struct UnfinishedPictureTests {
    private let desk = Desk()
    private static let gray = "/ColorSpace /DeviceGray /BitsPerComponent 8"
    /// Beside its picture this has a line, so that Poppler renders the page.
    private static let drawnOn = PDFDraft.fullPage + " 1 1 m 9 1 l S"

    private func encoded(by command: String) throws -> [UInt8] {
        try desk.scan("page.png")
        try desk.run(command)
        return try desk["coded"].read()
    }

    private func feederJPEG(claiming height: Int, withLineCount: Bool) throws -> [UInt8] {
        var bytes = try encoded(by: "convert page.png jpg:coded")
        let frame = try #require(bytes.firstRange(of: [0xFF, 0xC0]))
        bytes.replaceSubrange(frame.upperBound + 3..<frame.upperBound + 5, with: height.bigEndianBytes(2))
        let lineCount = [0xFF, 0xDC, 0, 4] + Pages[0].raster.height.bigEndianBytes(2)
        if withLineCount { bytes.insert(contentsOf: lineCount, at: bytes.count - 2) }
        return bytes
    }

    @Test(arguments: [0, 2800, 65535], [true, false])
    func aFeedersJPEGGetsItsTrueHeight(claim: Int, hasLineCount: Bool) throws {
        let jpeg = try feederJPEG(claiming: claim, withLineCount: hasLineCount)
        try desk.write("in/sole.pdf", PDFDraft(image: Self.gray + " /Filter /DCTDecode", data: jpeg))
        try desk.write(
            "in/drawn.pdf", PDFDraft(content: Self.drawnOn, image: Self.gray + " /Filter /DCTDecode", data: jpeg))
        try desk["in/alone.jpg"].write(jpeg)
        try desk.run("platen run in -o out")
        for name in ["alone", "sole", "drawn"] {
            try desk.expectSearchable("out/\(name).pdf")
            #expect(try abs(desk.render("out/\(name).pdf").height - 180) <= 2, "\(name)")
            #expect(try desk.result("out/\(name).json").pages[0].review.isEmpty, "\(name)")
        }
    }

    @Test func aFeedersJPEGThatIsCutOffIsRefused() throws {
        let jpeg = try feederJPEG(claiming: 0, withLineCount: true)
        try desk["scan.jpg"].write(Array(jpeg.prefix(jpeg.count / 2)))
        #expect(try desk.attempt("platen run scan.jpg -o out").errors.contains("cut off"))
    }

    private static let codings = [
        ("convert page.png jpg:coded", gray + " /Filter /DCTDecode"),
        ("convert page.png -interlace JPEG jpg:coded", gray + " /Filter /DCTDecode"),
        ("convert page.png -depth 8 gray:coded", gray),
        ("convert page.png -depth 8 gray:- | zlib-flate -compress > coded", gray + " /Filter /FlateDecode"),
        (
            "convert page.png -monochrome a.pbm; ppm2tiff -c g4 -r 9999 a.pbm a.tif; tail -c +9 a.tif > coded",
            "/ColorSpace /DeviceGray /BitsPerComponent 1 /Filter /CCITTFaxDecode /DecodeParms << /K -1 /Columns 1100 >>"
        ),
        (
            "convert page.png -depth 8 a.pgm; opj_compress -i a.pgm -o a.j2k -t 1100,50; mv a.j2k coded",
            gray + " /Filter /JPXDecode"
        ),
    ]

    @Test(arguments: codings, [PDFDraft.fullPage, drawnOn])
    func aPictureInAPDFIsReadAsFarAsItGoes(coding: (command: String, entries: String), content: String) throws {
        let data = try encoded(by: coding.command)
        try desk.write("in/whole.pdf", PDFDraft(content: content, image: coding.entries, data: data))
        try desk.write(
            "in/cut.pdf", PDFDraft(content: content, image: coding.entries, data: Array(data.prefix(data.count / 2))))
        let said = try desk.run("platen run in -o out 2>&1")
        try desk.expectSearchable("out/whole.pdf")
        #expect(try desk.result("out/whole.json").pages[0].warnings.isEmpty)
        #expect(said.contains("ends early"))
        #expect(try desk.result("out/cut.json").pages[0].review.contains { $0.contains("ends early") })
        #expect(words(desk.text("out/cut.txt")).starts(with: words(Pages[0].text).prefix(5)))
    }
}
