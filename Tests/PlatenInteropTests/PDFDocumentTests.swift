import Testing

@testable import PlatenInterop

@Suite struct PDFDocumentTests {
    @Test(arguments: [
        ("startxref 9 %%EOF\n\0\0", false, false), ("startxref 9", false, false), ("startxref 9", true, true),
        ("%%EOF\n7 0 obj <<", false, true), ("%%EOF\n7 0 obj 1 endobj startxref 9", false, false),
    ])
    func aFileThatWasCutOffIsKnownByItsTail(tail: String, wasMended: Bool, isCutOff: Bool) {
        #expect(PDFDocument.endsEarly(Array(tail.utf8), wasMended: wasMended) == isCutOff)
    }

    @Test func aStreamGivesBackItsData() throws {
        let bytes = Array(repeating: UInt8(7), count: 1000)
        let stream = try PDFDocument().addStream(bytes)
        #expect(try stream.bytes() == bytes)
        #expect(try stream.data(decoded: false).count < 100)
    }

    @Test func whatIsAbsentOrOfAnotherKindReadsAsNothing() throws {
        let object = try PDFDocument().parse("<< /A [1 /B 2.5] >>")
        #expect(object["/A"].numbers == [1, 2.5])
        #expect(object["/A"].name == nil)
        #expect(object["/Absent"]["/Deeper"].isNull)
    }
}
