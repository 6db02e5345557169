import PlatenModel
import Testing

@testable import PlatenSystem
@testable import TestSupport

@Suite struct FileTests {
    private let desk = Desk()

    @Test(arguments: [(2..<4, "cd"), (4..<99, "ef"), (9..<12, "")])
    func aRangeIsReadAsFarAsTheFileGoes(range: Range<Int>, expected: String) throws {
        try desk.write("a", "abcdef")
        #expect(try desk["a"].read(range) == Array(expected.utf8))
    }

    @Test func readingAllStopsPastItsLimit() throws {
        try desk.write("a", "abcdef")
        #expect(try File(reading: desk["a"]).readAll(upTo: 6)?.count == 6)
        #expect(try File(reading: desk["a"]).readAll(upTo: 5) == nil)
    }

    @Test func linesAreJoinedAcrossReadsAndAnUnfinishedOneIsLeftOut() throws {
        let long = String(repeating: "x", count: File.chunkBytes + 10)
        try desk.write("a", "one\n\n\(long)\nunfinished")
        var reader = LineReader(try File(reading: desk["a"]))
        var lengths: [Int] = []
        while let line = try reader.next() { lengths.append(line.count) }
        #expect(lengths == [3, 0, long.count])
    }

    @Test func aFailedReplacementLeavesTheOldFileAndNothingElse() throws {
        try desk.write("a", "old")
        #expect(throws: CancellationError.self) {
            try desk["a"].replace { partial in
                try partial.write([1])
                throw CancellationError()
            }
        }
        #expect(desk.text("a") == "old")
        #expect(try desk.path.names() == ["a"])
    }

    @Test func theLongestNameCanBeWrittenAtomically() throws {
        let name = String(repeating: "n", count: 255)
        try desk[name].writeAtomically(Array("new".utf8))
        #expect(desk.text(name) == "new")
    }

    @Test func movingWithoutReplacingRefusesATakenName() throws {
        try desk.write("a", "new")
        try desk.write("b", "old")
        let error = #expect(throws: SystemError.self) { try desk["a"].move(to: desk["b"], replacing: false) }
        #expect(error?.isNameTaken == true)
        #expect(desk.text("b") == "old")
    }

    @Test(arguments: [1_500_000_000_250_000_000, -1_250_000_000])
    func aDuplicateHasTheTimeAndTheModeOfItsOriginal(nanoseconds: Int) throws {
        try desk.write("a", "text")
        try desk["a"].setMode(0o640)
        try desk["a"].setModificationTime(nanoseconds: nanoseconds)
        try desk["a"].duplicate(as: desk["b"], replacing: false)
        let status = try desk["b"].status()
        #expect(status.stamp.modified == nanoseconds)
        #expect(status.mode & 0o777 == 0o640)
    }

    @Test func removingAFolderDoesNotFollowItsLinks() throws {
        try desk.write("kept/a", "text")
        try desk["gone/deep"].makeFolder()
        #expect(try desk["gone/deep/link"].makeLink(to: desk["kept"]))
        try desk["gone"].remove()
        #expect(try desk.files(".") == ["kept/a"])
    }

    @Test func aPathIsResolvedAsFarAsItExists() throws {
        try desk["real"].makeFolder()
        #expect(try desk["link"].makeLink(to: "real"))
        #expect(try desk["link/not/yet"].resolved() == desk["real/not/yet"])
    }

    @Test func aSlotIsHeldUntilItIsReleased() throws {
        let first = try FileLock(desk["lock"])
        let second = try FileLock(desk["lock"])
        #expect(try first.take(3))
        #expect(try !second.take(3))
        #expect(try second.take(4))
        #expect(try second.isHeld(0..<4))
        try first.release(3..<4)
        #expect(try second.take(3))
    }

    @Test func theHalvesOfARenameAreReportedWithOneCookie() throws {
        try desk.write("a", "")
        let folder = try FolderEvents()
        let watch = try folder.watch(desk.path)
        try desk["a"].rename(to: desk["b"])
        let events = try folder.next(within: .zero)
        guard case .movedAway(_, let cookie) = try #require(events.first) else {
            Issue.record("\(events)")
            return
        }
        let old = FolderEvents.Entry(watch: watch, name: "a")
        let new = FolderEvents.Entry(watch: watch, name: "b")
        #expect(events == [.movedAway(old, cookie: cookie), .change(old), .movedIn(new, cookie: cookie), .change(new)])
    }

    @Test func aDeferredErrorWinsOverTheResult() {
        let first = SystemError(code: 5, action: "read it", path: nil)
        #expect(throws: first) {
            try DeferredErrors.raising {
                DeferredErrors.note(first)
                DeferredErrors.note(CancellationError())
            }
        }
    }

    @Test(arguments: [(0o644, "644"), (0o640, "640"), (0o604, "604")] as [(UInt32, String)])
    func restrictingToEveryoneChangesNothingAndToTheOwnerClosesAll(mode: UInt32, octal: String) throws {
        try desk.write("a", "")
        try desk["a"].setMode(mode)
        try desk["a"].restrict(to: .everyone)
        #expect(try desk.run("stat -c %a a") == octal)
        try desk["a"].restrict(to: .owner)
        #expect(try desk.run("stat -c %a a") == "600")
    }

    @Test func readershipsIntersectToTheNarrowerOne() {
        #expect(Readership.everyone.intersection(.group(7)) == .group(7))
        #expect(Readership.group(7).intersection(.everyone) == .group(7))
        #expect(Readership.group(7).intersection(.group(8)) == .owner)
    }
}
