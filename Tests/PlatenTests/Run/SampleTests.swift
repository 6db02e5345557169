import PlatenModel
import PlatenSystem
import Testing

@testable import Platen
@testable import TestSupport

@Suite struct SampleTests {
    @Test(arguments: [
        ("letter-clean.png", DocumentType.text, 0.95), ("letter-skewed.jpg", .text, 0.85),
        ("letter-poor.jpg", .text, 0.70),
        ("report.tiff", .text, 0.9), ("form-faxed.tiff", .form, 0.8), ("receipt-faded.jpg", .receipt, 0.8),
        ("card-sideways.jpg", .businessCard, 0.8), ("identity-card.jpg", .idCard, 0.8), ("poster.jpg", .mixed, 0.8),
    ])
    func aSampleIsClassifiedAndRead(name: String, type: DocumentType, confidence: Double) throws {
        let desk = Desk()
        let stem = FilePath(name).withoutSuffix
        let truth = try desk.run(
            "platen run $samples/\(name) -o out; qpdf --check out/\(stem).pdf >&2; cat $samples/\(stem).txt")
        let result = try desk.result("out/\(stem).json")
        #expect(result.type == type)
        #expect(result.confidence >= confidence)
        #expect(try wordScore(desk.run("pdftotext out/\(stem).pdf -"), truth: truth) >= 0.9)
    }

    @Test func theProofSheetShowsEachStage() throws {
        let desk = Desk()
        let text = try desk.run(
            "platen inspect $samples/card-sideways.jpg -o proof.pdf; qpdf --check proof.pdf; pdftotext proof.pdf -")
        for part in [
            "Original", "Enhanced", "confidence", "turned by 270°", "businessCard (", "recognize",
        ] {
            #expect(text.contains(part))
        }
        #expect(try desk.run("pdfimages -list proof.pdf | grep -c jpeg") == "3")
    }

    @Test func aSwiftProgramRunsABatchInItsOwnProcessAndFollowsIt() async throws {
        let desk = Desk()
        try desk.scan("in/scan.tif", [0, 1])
        var batch = Batch(inputs: [desk["in"]], output: .folder(desk["out"]))
        batch.workers = .threads
        batch.jobs = 1
        let progress = ProgressCenter()
        let states = progress.states()
        let summary = try await batch.run(progress: progress)
        progress.finish()
        #expect(summary.done == 1)
        #expect(summary.pages == 2)
        #expect(await states.reduce(into: []) { if $1.status == .completed { $0.append($1.pagesDone) } } == [2, 2])
        try desk.expectSearchable("out/scan.pdf", [0, 1])
    }
}
