import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct PermissionTests {
    private let desk = Desk()

    @Test func inPlaceKeepsTheACLAndExtendedAttributes() throws {
        try desk.write("in/a.pdf", PDFDraft())
        try desk.run("chmod 600 in/a.pdf; setfacl -m u:nobody:rw in/a.pdf; setfattr -n user.tags -v payroll in/a.pdf")
        let before = try desk.run("getfacl -c in/a.pdf")
        try desk.run("platen run in --in-place")
        try desk.expectSearchable("in/a.pdf")
        #expect(try desk.run("getfacl -c in/a.pdf") == before)
        #expect(try desk.run("getfacl -c in/a.txt") == before)
        #expect(try desk.run("getfattr --only-values -n user.tags in/a.pdf") == "payroll")
    }

    @Test(.enabled(if: Desk.isRoot)) func inPlaceKeepsTheOwnerOrLeavesTheFile() throws {
        try desk.write("in/a.pdf", PDFDraft())
        try desk.run("chown 1234:5678 in/a.pdf; cp in/a.pdf before")
        let refusal = try desk.attempt("setpriv --bounding-set -chown platen run in --in-place")
        #expect(refusal.status == 1)
        #expect(refusal.errors.contains("its owner"))
        #expect(try desk.run("cmp before in/a.pdf; ls in") == "a.pdf")
        try desk.run("platen run in --in-place --retry-failed")
        try desk.expectSearchable("in/a.pdf")
        #expect(try desk.run("stat -c %u:%g in/a.pdf") == "1234:5678")
    }

    @Test(arguments: [
        ("true", "755"), ("chmod 640 in/box/a.tif", "750"), ("chmod 600 in/box/a.tif", "700"),
        ("chmod 700 in/box", "700"), ("setfacl -m u:nobody:- in/box/a.tif", "700"),
    ])
    func whatIsStoredIsNoEasierToReadThanTheDocument(step: String, mode: String) throws {
        try desk.scan("in/box/a.tif")
        try desk.run("umask 022; chmod -R a+rX in; \(step); platen run in -o out; platen report out")
        #expect(try desk.run("stat -c %a out/.platen out/platen-report | uniq") == mode)
    }

    @Test func aFinishedDocumentThatIsMadePrivateClosesTheStateAndTheTable() throws {
        try desk.scan("in/a.tif")
        let run = "umask 022; platen run in --in-place --format pdf,csv; stat -c %a in/.platen in/documents.csv | xargs"
        #expect(try desk.run("chmod -R a+rX in; \(run)") == "755 644")
        #expect(try desk.run("chmod 600 in/a.tif; \(run)") == "700 600")
    }

    @Test func aTableThatForgettingWritesAnewIsPrivateToo() throws {
        try desk.scan("in/a.tif")
        try desk.scan("in/b.png")
        try desk.run(
            """
            umask 022; chmod 600 in/*; platen run in --in-place --format pdf,csv
            rm in/documents.csv; platen forget in in/a.tif
            """)
        #expect(try desk.run("stat -c %a in/documents.csv") == "600")
    }

    @Test func aTableThatIsNotPlatensKeepsItsMode() throws {
        try desk.scan("in/a.tif")
        try desk.run("umask 002; echo mine > in/documents.csv; chmod 600 in/a.tif; platen run in --in-place")
        #expect(try desk.run("stat -c %a in/documents.csv") == "664")
    }

    @Test(.enabled(if: Desk.isRoot)) func theDocumentsGroupKeepsItsAccess() throws {
        try desk.scan("in/a.tif")
        try desk.run("umask 002; chmod a+rx in; chgrp 5678 in/a.tif; chmod 660 in/a.tif; platen run in -o out")
        #expect(try desk.run("stat -c '%a %g' out/.platen") == "750 5678")
    }

    @Test func aPasswordClosesTheState() throws {
        try desk.write("plain.pdf", PDFDraft())
        try desk.run("umask 022; mkdir in; qpdf --encrypt pw pw 256 -- plain.pdf in/a.pdf; echo pw > pw")
        try desk.run("umask 022; platen run in -o out --format pdf --set ingest.password_file=pw")
        #expect(try desk.run("stat -c %a out/.platen") == "700")
    }
}
