import CLinux
import Glibc
package import PlatenCore

/// What the file system knows about a file.
package struct FileStatus: Sendable {
    /// Tells a file or folder from every other on this machine, by whatever path it is reached.
    package struct Identity: Hashable, Sendable {
        let device: UInt64
        let inode: UInt64
    }

    package let identity: Identity
    package let stamp: FileStamp
    /// When the file or its attributes last changed. No program can set this time.
    package let changed: Int
    let mode: UInt32
    let owner: UInt32
    let group: UInt32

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

    package var exists: Bool { (try? status(followingLinks: false)) != nil }
    package var isReadable: Bool { access(cString, R_OK) == 0 }
    package var isWritable: Bool { access(cString, W_OK) == 0 }

    /// The absolute path with no link in it. The parts that do not exist yet are taken as they are.
    package var resolved: FilePath {
        guard let real = realpath(isEmpty ? FilePath(".").cString : cString, nil) else {
            return isEmpty || self == "." ? self : name == "." ? parent.resolved : parent.resolved.appending(name)
        }
        defer { free(real) }
        return FilePath(cString: real)
    }

}
