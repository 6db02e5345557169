import Glibc
import PlatenSystem
import Testing

@testable import TestSupport

extension Desk {
    /// Fills `in` with what must be ignored, and returns the files among it.
    func scatterLitter() throws -> [String] {
        let litter = [
            ".hidden.tif", ".trash/a.tif", "Thumbs.db", "@eaDir/a.tif", "#recycle/a.tif", "#snapshot/a.tif",
            "$RECYCLE.BIN/a.tif", "a.tif.part", "a.tmp", "drafts/a.tif", "b.skip.tif",
        ]
        for name in litter { try scan("in/" + name) }
        try write("in/notes.txt", "BMW and P1 are not images")
        try run("mkfifo in/pipe.pdf; ln -s . in/self; ln -s .. in/up; ln -s loop.pdf in/loop.pdf; ln -s out in/alias")
        return litter + ["notes.txt"]
    }

    static let litterOptions = "--exclude drafts --exclude '*.skip.tif' --format pdf --set originals.done=delete"

    /// Runs what follows without root's power to read anything.
    static let unprivileged = geteuid() == 0 ? "setpriv --bounding-set -dac_override,-dac_read_search" : ""
}

@Suite struct FindingTests {
    @Test func litterLinksAndOwnOutputsAreLeftAlone() throws {
        let desk = Desk()
        let litter = try desk.scatterLitter()
        try desk.scan("in/no-extension")
        try desk.scan("outside.tif")
        try desk.run(
            "for round in 1 2; do platen run in -o in/out --settle 0 \(Desk.litterOptions); done; test -e outside.tif")
        #expect(try desk.files("in") == (litter + ["out/no-extension.pdf"]).sorted())
    }

    @Test func whatCannotBeReadIsReportedAndTakenOnceItCanBe() throws {
        let desk = Desk()
        for name in ["good", "locked", "closed/a"] { try desk.scan("in/\(name).tif") }
        let run = "\(Desk.unprivileged) platen run in -o out --format pdf"
        let first = try desk.attempt("chmod 0 in/closed in/locked.tif; \(run)")
        #expect(first.status == 1)
        #expect(first.errors.contains("in/closed: "))
        #expect(first.errors.contains("in/locked.tif: "))
        #expect(try desk.files() == ["good.pdf"])
        try desk.run("chmod 700 in/closed in/locked.tif; \(run)")
        #expect(try desk.files().count == 3)
    }
}
