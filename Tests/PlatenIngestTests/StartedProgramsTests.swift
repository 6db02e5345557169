import Testing

@testable import TestSupport

/// Starting one of Poppler's programs takes longer than reading a small page does.
@Suite struct StartedProgramsTests {
    @Test(arguments: [("auto", "pdftotext"), ("redo", "")])
    func aScanWithEarlierTextStartsOnlyWhatItNeeds(policy: String, expected: String) throws {
        let desk = Desk()
        let started = try desk.run(
            """
            convert $samples/letter-poor.jpg -colorspace gray a.jpg
            platen run a.jpg -o a.pdf --set enhance.deskew=false
            strace -f -z -o trace -e trace=execve platen run a.pdf -o out --set ingest.existing_text=\(policy)
            sed -n 's/.*execve("[^"]*\\(pdf[a-z]*\\)".*/\\1/p' trace
            """)
        #expect(started == expected)
    }
}
