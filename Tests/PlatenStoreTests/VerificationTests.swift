import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import Platen
@testable import PlatenStore
@testable import TestSupport

/// An original of two pages, against outputs that are each wrong in one way.
@Suite struct VerificationTests {
    private let desk = Desk()

    init() throws {
        try desk.scan("scan.tif", [0, 1])
        try desk.run("platen run scan.tif -o whole.pdf; qpdf whole.pdf --pages . 1 -- first.pdf")
    }

    private func faults(of pdf: String, hashedAs model: String? = nil, sides: [Int] = [1, 2], read: [Int] = [0, 1])
        throws
        -> [String]
    {
        var probed = try ProbeJob(path: desk["scan.tif"], pipeline: Pipeline()).perform(in: WorkerContext())
        probed.indices = read
        let summary = DocumentResult(
            source: .init(path: "scan.tif", sha256: probed.sha256), classification: Classification(pages: []),
            confidence: 1)
        let file = try Manifest.File(path: desk[pdf], format: .pdf, sha256: SHA256.of(file: desk[model ?? pdf]))
        let document = OutputDocument(summary: summary, slots: sides.map { PageSlot(side: $0) }, numbering: "")
        let manifest = Manifest(
            inputFiles: [StoredResult.FilePages(probed)], documents: [Manifest.Document(document, files: [file])])
        return try VerifyJob(originals: [probed], manifest: manifest, isFinal: true, pipeline: Pipeline()).perform(
            in: WorkerContext())
    }

    @Test func aWholeOutputPasses() throws {
        #expect(try faults(of: "whole.pdf") == [])
    }

    @Test func anOutputThatLacksAPageFails() throws {
        #expect(try faults(of: "first.pdf") == ["the pdf output has 1 of its 2 pages"])
    }

    @Test func anOutputThatIsCutOffFails() throws {
        try desk.run("head -c -300 whole.pdf > cut.pdf")
        #expect(try faults(of: "cut.pdf") == ["the pdf output has 0 of its 2 pages"])
    }

    @Test func otherBytesThanWereWrittenFail() throws {
        try desk.run("cp whole.pdf other.pdf; echo >> other.pdf")
        #expect(try faults(of: "other.pdf", hashedAs: "whole.pdf").first?.contains("other bytes") == true)
    }

    @Test func aPageThatNoDocumentTookFails() throws {
        #expect(try faults(of: "first.pdf", sides: [1]) == ["page 2 is in no output"])
    }

    @Test func aPageThatWasNeverReadFails() throws {
        #expect(try faults(of: "first.pdf", sides: [1], read: [0]) == ["it has 2 pages, and 1 were read"])
    }
}
