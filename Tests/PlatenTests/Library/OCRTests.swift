import Platen
import PlatenInterop
import PlatenSamples
import PlatenSystem
import Synchronization
import Testing

@testable import TestSupport

/// Reads every image as the same two words.
final class FixedEngine: OCREngine, Sendable {
    let name: String
    let calls = Atomic(0)

    init(name: String = "fixed") { self.name = name }

    func read(_ image: Raster, as layout: TextLayout) -> [Line] {
        calls.add(1, ordering: .relaxed)
        let words = ["Quince", "jelly"].enumerated().map { place, text in
            Word(
                text, box: Box(left: 20 + 120 * place, top: 20, right: 120 + 120 * place, bottom: 50), confidence: 0.99)
        }
        return [Line(words: words)!]
    }
}

@Suite struct OCRTests {
    private let desk = Desk()
    /// The tests share it, as a program's tasks would. This build of the engine is not optimized, so the pages are tiny.
    private static let ocr = OCR(fast)

    private static var fast: Pipeline {
        var pipeline = Pipeline()
        pipeline.recognize.strategy = .fast
        return pipeline
    }

    init() throws {
        try slip("Paid in full").laid(degrees: 2).write(.png, to: desk["page.png"], dpi: 200)
    }

    private func slip(_ text: String) -> Raster {
        let sheet = Sheet(width: 130, height: 40, dpi: 200)
        sheet.write(text, x: 12, y: 24, font: Sheet.Face.sans.font(13))
        return sheet.raster.gray
    }

    private func tiff(_ texts: [String]) throws -> [UInt8] {
        let writer = try TIFFWriter(desk["stack.tif"])
        for text in texts { try writer.add(slip(text), dpi: 200) }
        try writer.finish()
        return try desk["stack.tif"].read()
    }

    private func error(of work: () async throws -> some Any) async -> PlatenError? {
        await #expect(throws: PlatenError.self) { _ = try await work() }
    }

    @Test func anImageInMemoryGivesThePageThatTheProgramDoes() async throws {
        let page = try await Self.ocr.read(desk["page.png"].read())
        try desk.run("platen run page.png -o out -p fast")
        #expect(page.text == "Paid in full\n")
        #expect(try page == desk.result("out/page.json").pages[0])
    }

    @Test func theStagesOneByOneMakeTheProgramsOutputs() async throws {
        let scans = try await Self.ocr.decode(desk["page.png"].read())
        let enhanced = try await Self.ocr.enhance(scans[0])
        let document = try await Self.ocr.extract(from: [Self.ocr.recognize(enhanced[0])])
        try desk.run("platen run page.png -o out -p fast --format pdf,txt,png")
        for format in [OutputFormat.pdf, .txt, .png] {
            let files = try await Self.ocr.export(document, as: format, showing: enhanced)
            #expect(try files == [desk["out/page.\(format.rawValue)"].read()], "\(format)")
        }
    }

    @Test func aPDFsOwnTextIsTakenAndStaysSearchableAsAPicture() async throws {
        try desk.write(
            "typed.pdf", PDFDraft(page: "/MediaBox [0 0 90 30]", content: "BT /H 13 Tf 9 12 Td (Paid in full) Tj ET"))
        let bytes = try desk["typed.pdf"].read()
        #expect(try await Self.ocr.read(bytes).engine == "existing")
        let enhanced = try await Self.ocr.enhance(Self.ocr.decode(bytes)[0])
        let document = try await Self.ocr.extract(from: [Self.ocr.recognize(enhanced[0])])
        try await desk["out.pdf"].write(Self.ocr.export(document, as: .pdf, showing: enhanced)[0])
        #expect(try desk.run("pdftotext out.pdf -") == "Paid in full")
    }

    @Test func aStackIsCutIntoDocumentsWithTheirFacts() async throws {
        var pipeline = Self.fast
        pipeline.ingest.split = .blank
        pipeline.classify.tags = [TagRule(name: "paid", words: ["paid"])]
        let documents = try await OCR(pipeline).readDocuments(tiff(["Paid in full", "", "Date: 2031-04-17"]))
        #expect(documents.map(\.tags) == [["paid"], []])
        #expect(documents.last?.fields["date"]?.value == "2031-04-17")
        #expect(documents.last?.pages.map(\.number) == [1])
        #expect(documents.last?.pages.map(\.sourcePage) == [3])
        #expect(documents.last?.dropped.map(\.sourcePage) == [2])
    }

    @Test func readDropsNoPageInSilence() async throws {
        let bytes = try tiff(["One", "Two"])
        #expect(await error { try await Self.ocr.read(bytes) }?.cause == "it has several pages")
    }

    @Test(arguments: [0, 60, 300]) func aFileThatIsCutOffIsTheInputsFault(length: Int) async throws {
        let bytes = try desk["page.png"].read().prefix(length)
        let error = await error { try await Self.ocr.read(bytes) }
        #expect(error?.kind == .input)
        #expect(error?.path == nil)
    }

    @Test func aFormatThatShowsPagesNeedsTheirImages() async throws {
        let ocr = OCR(engine: FixedEngine())
        let document = try await ocr.readDocuments(desk["page.png"].read())[0]
        #expect(await error { try await ocr.export(document, as: .pdf) }?.kind == .usage)
        #expect(try await ocr.export(document, as: .vcf) == [])
    }

    @Test func aProgramsOwnEngineIsCalledOnceWhereNothingElseNeedsIt() async throws {
        var pipeline = Self.fast
        pipeline.enhance.rotate = false
        pipeline.languages = ["none_such"]
        let engine = FixedEngine()
        let page = try await OCR(pipeline, engine: engine).read(desk["page.png"].read())
        #expect(page.text == "Quince jelly\n")
        #expect(page.engine == "fixed")
        #expect(engine.calls.load(ordering: .relaxed) == 1)
    }

    @Test func linesFromElsewhereGoThroughTheLaterStages() async throws {
        let lines = ["TOTAL 4.50", "Cash 5.00", "Receipt"].enumerated().map { row, text in
            let words = text.split(separator: " ").enumerated().map { column, word in
                let box = Box(left: 90 * column, top: 90 - 30 * row, right: 90 * column + 80, bottom: 110 - 30 * row)
                return Word(String(word), box: box, confidence: 1)
            }
            return Line(words: words)!
        }
        let page = Self.ocr.classify(Page(lines: Self.ocr.layOut(lines), width: 200, height: 400))
        #expect(page.lines.map(\.text) == ["Receipt", "Cash 5.00", "TOTAL 4.50"])
        let document = try await Self.ocr.extract(from: [page])
        #expect(document.fields["total"]?.value == "4.50")
        #expect(try await Self.ocr.export(document, as: .txt) == [Array((page.text + "\u{C}").utf8)])
    }

    @Test func aPageKeepsItsNumberFromStageToStage() async throws {
        let scans = try await Self.ocr.decode(tiff(["One", "Paid in full"]))
        #expect(try await Self.ocr.recognize(Self.ocr.enhance(scans[1])[0]).sourcePage == 2)
    }

    @Test(arguments: [(2, 2, 3), (0, 0, 0), (-1, -4, 4), (Int.max, 1, 4), (1, Int.max, 4)])
    func pixelsThatDoNotFillTheirImageMakeNone(width: Int, height: Int, count: Int) {
        #expect(Raster(width: width, height: height, layout: .gray, bytes: Array(repeating: 0, count: count)) == nil)
    }

    @Test(arguments: 0..<7) func settingsThatNoFileCouldHaveAreRefused(fault: Int) async throws {
        var pipeline = Pipeline()
        switch fault {
        case 0: pipeline.languages = []
        case 1: pipeline.export.formats = [.pdf, .pdf]
        case 2: pipeline.limits.megapixels = .nan
        case 3: pipeline.limits.pages = -1
        case 4: pipeline.originals.failed = .delete
        case 5: pipeline.classify.tags = [TagRule(name: "broken", patterns: ["("])]
        default: pipeline.extract.fields = [FieldRule(name: "empty")]
        }
        let bytes = try desk["page.png"].read()
        #expect(await error { try await OCR(pipeline).read(bytes) }?.kind == .usage)
        let batch = Batch(inputs: [desk["page.png"]], output: .folder(desk["out"]), pipeline: pipeline)
        #expect(await error { try await batch.run() }?.kind == .usage)
    }
}
