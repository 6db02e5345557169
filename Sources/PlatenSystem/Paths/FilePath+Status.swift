import CLinux
import Glibc
package import PlatenModel

extension FilePath {
    /// `stat`, or `lstat` without `followingLinks`.
    package func status(followingLinks: Bool = true) throws -> FileStatus {
        var status = linux_file_status()
        try systemCall("examine it", self) { linux_status(AT_FDCWD, cString, followingLinks, &status) }
        return FileStatus(status)
    }

    /// The file's status, or nil if nothing has this name. Any other failure throws.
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
