/// What changes when a file's content may have. Times are nanoseconds since 1970.
package struct FileStamp: Hashable, Sendable, Codable {
    package let size: Int
    package let modified: Int
    package let inode: Int
    /// The birth time, or 0 where the file system keeps none.
    package let born: Int

    package init(size: Int, modified: Int, inode: Int, born: Int) {
        self.size = size
        self.modified = modified
        self.inode = inode
        self.born = born
    }

    /// The steps in which disks keep times, coarsest first, each with how far it may move a time: FAT's two seconds
    /// and the whole ones of SFTP, exFAT's hundredths, and the ticks of NTFS and SMB.
    private static let timeResolutions = [
        (step: 1_000_000_000, error: 2e9), (step: 10_000_000, error: 1e7), (step: 100, error: 100),
    ]

    /// Whether the two times are one, but for what a disk has rounded away.
    package func hasModificationTime(of other: Int) -> Bool {
        let resolution = Self.timeResolutions.first {
            modified.isMultiple(of: $0.step) || other.isMultiple(of: $0.step)
        }
        let tolerance = resolution?.error ?? 1
        let distance = modified.subtractingReportingOverflow(other)
        return !distance.overflow && Double(distance.partialValue.magnitude) < tolerance
    }

    /// Whether nobody has dropped the file in anew, though a remount may have changed its inode.
    ///
    /// - Parameter keepsInodes: Asked only where the inode is all that differs.
    package func isSameDrop(as other: FileStamp, keepsInodes: () throws -> Bool) rethrows -> Bool {
        guard size == other.size, modified == other.modified else { return false }
        if born != 0, other.born != 0 { return born == other.born }
        return try inode == other.inode || !keepsInodes()
    }
}
