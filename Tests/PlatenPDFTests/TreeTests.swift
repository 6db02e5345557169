import Testing

@testable import TestSupport

@Suite(.timeLimit(.minutes(5))) struct TreeTests {
    @Test(arguments: [
        "/AcroForm << /Fields 5 0 R >>", "/PageLabels << /Kids 5 0 R >>",
        "/Names << /EmbeddedFiles << /Kids 5 0 R >> >>",
    ])
    func aTreeThatLeadsInACircleThroughAnArrayEnds(catalog: String) throws {
        let desk = Desk()
        try desk.write("a.pdf", PDFDraft(catalog: catalog, objects: ["[<< /Kids 5 0 R >>]"]))
        try desk.run("platen run a.pdf -o out -p archive")
        try desk.expectSearchable("out/a.pdf", [0])
    }
}
