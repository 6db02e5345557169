import Platen
import PlatenInterop
import PlatenModel
import PlatenSystem
import Testing

@testable import PlatenStore
@testable import TestSupport

@Suite struct SwapJournalTests {
    private let desk = Desk()

    private func swap() throws {
        let new = StagedFile(format: .pdf, path: desk["new"], ending: ".pdf", sha256: SHA256.of("new"))
        try SwapJournal(folder: desk["swaps"]).replace(desk["in/a.pdf"], with: new)
    }

    /// As a run leaves it that dies once the old file has stepped aside.
    private func leaveHalfDone() throws {
        let name = SHA256.of(desk["in/a.pdf"].bytes).prefix(16)
        try desk.write("in/.platen-\(name).original", "old")
        try desk.write("swaps/\(name)", #"{"version":1,"path":"\#(desk["in/a.pdf"])","sha256":"\#(SHA256.of("new"))"}"#)
    }

    @Test func theNewFileTakesTheName() throws {
        try desk.write("in/a.pdf", "old")
        try desk.write("new", "new")
        try swap()
        #expect(try desk.run("ls -A in swaps | xargs; cat in/a.pdf") == "in: a.pdf swaps:\nnew")
    }

    @Test func theOldFileComesBackIfTheNewOneFails() throws {
        try desk.write("in/a.pdf", "old")
        #expect(throws: SystemError.self) { try swap() }
        #expect(try desk.run("ls -A in; cat in/a.pdf") == "a.pdf\nold")
    }

    @Test(arguments: [(nil, ["old"]), ("new", ["new"]), ("third", ["old", "third"])])
    func theNextRunLosesNoFile(holder: String?, contents: [String]) throws {
        try leaveHalfDone()
        if let holder { try desk.write("in/a.pdf", holder) }
        try SwapJournal(folder: desk["swaps"]).recover()
        let names = try desk.files("in")
        #expect(names.allSatisfy { $0.hasPrefix("a") })
        #expect(names.map { desk.text("in/" + $0) }.sorted() == contents)
    }
}
