import Glibc

/// What changes when a file's content may have. Times are nanoseconds since 1970.
package struct FileStamp: Hashable, Sendable, Codable {
    package let size: Int
    package let modified: Int
    package let inode: Int
    /// 0 where the file system keeps no birth time.
    package let born: Int

    package init(size: Int, modified: Int, inode: Int, born: Int) {
        self.size = size
        self.modified = modified
        self.inode = inode
        self.born = born
    }

    /// Whether nobody has dropped the file in anew, though a remount may have changed its inode.
    package func isSameDrop(as other: FileStamp) -> Bool {
        size == other.size && modified == other.modified
            && (born != 0 && other.born != 0 ? born == other.born : inode == other.inode)
    }
}
