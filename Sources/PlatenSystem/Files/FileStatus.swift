import CLinux
import Glibc
package import PlatenModel

/// What the file system knows about a file.
package struct FileStatus: Sendable {
    /// Tells a file or folder from every other on this machine, by whatever path it is reached.
    package struct Identity: Hashable, Sendable {
        package let device: UInt64
        package let inode: UInt64
    }

    package let identity: Identity
    package let stamp: FileStamp
    /// When the file or its attributes last changed. No program can set this time.
    package let changed: Int
    package let mode: UInt32
    package let owner: UInt32
    package let group: UInt32

    init(_ status: linux_file_status) {
        identity = Identity(device: status.device, inode: status.inode)
        stamp = FileStamp(
            size: Int(status.size), modified: Int(status.modified_ns), inode: Int(truncatingIfNeeded: status.inode),
            born: Int(status.born_ns))
        changed = Int(status.changed_ns)
        (mode, owner, group) = (status.mode, status.owner, status.group)
    }

    package var size: Int { stamp.size }
    package var isFile: Bool { mode & S_IFMT == S_IFREG }
    package var isFolder: Bool { mode & S_IFMT == S_IFDIR }
    package var isLink: Bool { mode & S_IFMT == S_IFLNK }
    package var isPrivate: Bool { mode & 0o077 == 0 }
    package var isOwn: Bool { owner == geteuid() }
}

extension FilePath {
    package func status(followingLinks: Bool = true) throws -> FileStatus {
        var status = linux_file_status()
        try systemCall("examine it", self) { linux_status(AT_FDCWD, cString, followingLinks, &status) }
        return FileStatus(status)
    }

    /// Nil if nothing has this name. Any other failure throws.
    package func statusIfPresent(followingLinks: Bool = true) throws -> FileStatus? {
        do {
            return try status(followingLinks: followingLinks)
        } catch let error as SystemError where error.isAbsence {
            return nil
        }
    }

    /// Whether anything has this name. A disk that cannot say is an error, and never a no.
    package func isPresent() throws -> Bool { try statusIfPresent(followingLinks: false) != nil }

    package func isReadable() throws -> Bool { try allows(R_OK) }

    package func isWritable() throws -> Bool { try allows(W_OK) }

    private func allows(_ mode: Int32) throws -> Bool {
        do {
            try systemCall("examine it", self) { access(cString, mode) }
            return true
        } catch let error as SystemError where error.isAbsence || error.isAboutTheFile || error.code == EROFS {
            return false
        }
    }

    /// The absolute path with no link in it. The parts that do not exist yet are taken as they are.
    package func resolved() throws -> FilePath {
        if let real = realpath(isEmpty ? FilePath(".").cString : cString, nil) {
            defer { free(real) }
            return FilePath(cString: real)
        }
        let error = SystemError(code: errno, action: "examine it", path: self)
        guard error.isAbsence || error.isAboutTheFile else { throw error }
        if isEmpty || self == "." { return self }
        return try name == "." ? parent.resolved() : parent.resolved().appending(name)
    }

    /// This absolute path if it exists, and else the nearest folder above it that does.
    package func nearestPresent() throws -> FilePath {
        try self == parent || isPresent() ? self : parent.nearestPresent()
    }
}
