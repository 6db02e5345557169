import PlatenSystem
import Testing

@Suite struct FileStampTests {
    private func stamp(modified: Int = 1, inode: Int = 1, born: Int = 0) -> FileStamp {
        FileStamp(size: 1, modified: modified, inode: inode, born: born)
    }

    @Test(arguments: [
        (10_000_000_000, true), (8_000_000_000, false), (11_230_000_000, true), (11_220_000_000, false),
        (11_234_567_800, true), (11_234_567_892, false), (Int.min, false),
    ])
    func timesAreEqualButForADisksRounding(stored: Int, isSame: Bool) {
        #expect(stamp(modified: stored).hasModificationTime(of: 11_234_567_891) == isSame)
    }

    @Test func birthTimesDecideOverInodes() {
        #expect(stamp(inode: 1, born: 5).isSameDrop(as: stamp(inode: 2, born: 5)) { true })
        #expect(!stamp(born: 5).isSameDrop(as: stamp(born: 6)) { true })
    }

    @Test(arguments: [false, true]) func anotherInodeCountsOnlyWhereInodesLast(keepsInodes: Bool) {
        #expect(stamp(inode: 1).isSameDrop(as: stamp(inode: 2)) { keepsInodes } == !keepsInodes)
    }
}
