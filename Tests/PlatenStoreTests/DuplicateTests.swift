import PlatenModel
import PlatenSystem
import Testing

@testable import PlatenStore
@testable import TestSupport

@Suite struct DuplicateTests {
    private let desk = Desk()
    private let run = "platen run in -o out --format pdf,json,csv"

    private static func invoice(_ number: Int) -> String {
        """
        Fernhill Window Cleaning Ltd
        2 Invented Lane, Exampleton

        Invoice no FW-\(number)
        Date 25 March 2031

        Windows, inside and out      40.00
        VAT 20%                       8.00
        Total EUR                    48.00
        """
    }

    /// For each result file, the output that it repeats.
    private func duplicates() throws -> [String: String] {
        let names = try desk.files().filter { $0.hasSuffix(".json") }
        return try Dictionary(uniqueKeysWithValues: names.map { ($0, try desk.result("out/\($0)").duplicateOf) })
            .compactMapValues(\.self)
    }

    private func fileTwice() throws {
        try desk.typewrite("in/a.pdf", Self.invoice(1001))
        try desk.run(run)
        try desk.typewrite("in/again.pdf", Self.invoice(1001), margin: 64)
        try desk.run(run)
    }

    @Test func aCopyAndASecondScanNameTheFirstAndAreKept() throws {
        try fileTwice()
        try desk.typewrite("in/other.pdf", Self.invoice(1002))
        try desk.typewrite("in/reminder.pdf", "Reminder\n" + Self.invoice(1001))
        try desk.run("rm out/.platen/ledger.sqlite; cp in/again.pdf in/copy.pdf; \(run)")
        #expect(try duplicates() == ["again.json": "a.pdf", "copy.json": "a.pdf"])
        #expect(try desk.result("out/copy.json").review.contains("it repeats a.pdf"))
        #expect(try desk.run(#"grep -c ',"a.pdf","r' out/documents.csv"#) == "2")
        #expect(try desk.files().count { $0.hasSuffix(".pdf") } == 5)
    }

    @Test func ofThoseInOneRunJustOneIsTheFirst() throws {
        for number in 0..<6 { try desk.typewrite("in/\(number).pdf", Self.invoice(1001), margin: 60 + number) }
        try desk.run("\(run) -j 4")
        #expect(try duplicates().count == 5)
        #expect(try Set(duplicates().values).count == 1)
    }

    /// Files the invoices with these numbers as one stack, with blank sheets between them.
    private func fileStack(_ numbers: Int...) throws {
        for number in numbers { try desk.typewrite("\(number).pdf", Self.invoice(number)) }
        try desk.typewrite("blank.pdf", "")
        let pages = numbers.map { "\($0).pdf" }.joined(separator: " blank.pdf ")
        try desk.run("mkdir -p in; qpdf --empty --pages \(pages) -- in/stack.pdf; \(run) --set ingest.split=blank")
    }

    @Test func oneIsFoundInItsOwnStackWhateverNameTheFirstGets() throws {
        try desk.write("out/stack-001.pdf", "someone else's")
        try fileStack(1001, 1002, 1001)
        let first = try #require(desk.files().first { $0.hasPrefix("stack-001-") && $0.hasSuffix(".pdf") })
        #expect(try duplicates() == ["stack-003.json": first])
    }

    @Test func readingAgainChangesNothingInWhoRepeatsWhom() throws {
        try fileTwice()
        for inputs in ["in/a.pdf", "in/again.pdf", "in/a.pdf", "in"] {
            try desk.run("platen run \(inputs) -o out --format pdf,json --force")
            #expect(try duplicates() == ["again.json": "a.pdf"])
        }
    }

    @Test func aGrownFileDoesNotRepeatItsShorterSelf() throws {
        try fileStack(1001, 1002)
        try fileStack(1001, 1002, 1003)
        #expect(try duplicates() == [:])
    }

    @Test func aDuplicateFollowsItsRenamedOriginal() throws {
        try fileTwice()
        try desk.run("mkdir in/old; mv in/a.pdf in/old/b.pdf; \(run)")
        #expect(try duplicates() == ["again.json": "old/b.pdf"])
        #expect(try desk.result("out/again.json").review.contains("it repeats old/b.pdf"))
        #expect(desk.text("out/documents.csv").contains(#","old/b.pdf","r"#))
        let files = try desk.files()
        try desk.run("\(run) --force")
        #expect(try desk.files() == files)
    }

    @Test func aDuplicateFollowsACorrectionAndStaysOneWhenItIsCorrected() throws {
        let run = run + " --set 'export.name=\"{stem} {total}\"'"
        try desk.typewrite("in/a.pdf", Self.invoice(1001))
        try desk.run("\(run); cp in/a.pdf in/b.pdf; \(run); platen correct out 'a 48.00' total=50")
        #expect(try duplicates() == ["b 48.00.json": "a 50.00.pdf"])
        #expect(desk.text("out/documents.csv").contains("it repeats a 50.00.pdf"))
        try desk.run("platen correct out 'b 48.00' type=form total=7 reviewed=true")
        #expect(try duplicates() == ["b 7.00.json": "a 50.00.pdf"])
        try desk.run("\(run) --force")
        #expect(try duplicates() == ["b 7.00.json": "a 50.00.pdf"])
        #expect(try desk.result("out/b 7.00.json").review == [])
    }

    @Test func aShardFindsWhatAnotherHasFiled() throws {
        for number in 0..<4 { try desk.typewrite("in/\(number).pdf", Self.invoice(1001), margin: 60 + number) }
        try desk.run("for shard in 1 2 3; do \(run) --shard $shard/3; done")
        #expect(try duplicates().count == 3)
    }

    @Test func aDocumentOfTheFirstReleaseIsFound() throws {
        try desk.run(
            """
            cp -r '\(Desk.repository)'/Tests/Releases/1.0.0/{in,out} .; mkdir new; cp in/receipt.* new
            for file in new/*; do mv $file new/copy.${file##*.}; done; platen run new -o out --format json
            """)
        #expect(try duplicates() == ["copy.json": "receipt.pdf"])
    }

    @Test func theWorkForOneDocumentDoesNotGrowWithThoseLikeIt() {
        let keys = (0..<300).map { number in
            let summary = DocumentResult.receipt(["date": "2031-03-25", "total": "48.00", "invoiceNumber": "\(number)"])
            return LookupKeys(summary, pagesBefore: number, pages: [Self.invoice(1000 + number)])
        }
        let listed = Dictionary(
            grouping: keys.indices.flatMap { index in keys[index].all.map { ($0, index) } }, by: \.0)
        let summary = DocumentResult.receipt(["date": "2031-03-25", "total": "48.00", "invoiceNumber": "7"])
        let again = LookupKeys(summary, pagesBefore: 999, pages: [Self.invoice(1007).replacing("Lane", with: "Lone")])
        let candidates = again.likeliest { key, limit in listed[key, default: []].suffix(limit).map(\.1) }
        #expect(candidates.first == 7)
        #expect(candidates.count == 4)
    }
}
