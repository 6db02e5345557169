import Glibc
package import PlatenModel

/// A system call that failed.
package struct SystemError: PlatenErrorConvertible, Equatable, CustomStringConvertible {
    /// The value of `errno`.
    package let code: Int32
    /// What was tried, to follow "cannot".
    package let action: String
    package let path: FilePath?

    package init(code: Int32, action: String, path: FilePath?) {
        self.code = code
        self.action = action
        self.path = path
    }

    package var description: String { "cannot \(action): \(String(cString: strerror(code)))" }

    package var isAbsence: Bool { code == ENOENT || code == ENOTDIR }
    package var isNameTaken: Bool { code == EEXIST }
    package var isBrokenPipe: Bool { code == EPIPE }
    package var isDenial: Bool { code == EACCES || code == EPERM }

    private var isOutOfSpace: Bool { code == ENOSPC || code == EDQUOT || code == EFBIG }
    /// Whether the file system lacks the feature that was asked for.
    var isUnsupported: Bool { code == EOPNOTSUPP || code == ENOSYS || code == EINVAL }

    /// Whether the error concerns one file, and says nothing about the disk.
    package var isAboutTheFile: Bool { isDenial || code == ELOOP || code == ENAMETOOLONG }

    /// The error as a fault of the machine.
    package var platenError: PlatenError {
        let remedy =
            if isOutOfSpace {
                "free some space"
            } else if code == EROFS {
                "mount its disk for writing"
            } else if isDenial {
                "check its permissions"
            } else if code == EIO {
                "check its disk or its server"
            } else {
                "check that it exists and that its disk is mounted"
            }
        return PlatenError(.environment, path: path, description, remedy: remedy)
    }
}

/// Makes a call that returns -1 and sets `errno` on failure, again if a signal interrupts it.
@discardableResult
func systemCall<Result: SignedInteger>(_ action: String, _ path: FilePath? = nil, _ call: () -> Result) throws -> Result
{
    while true {
        let result = call()
        if result != -1 { return result }
        if errno != EINTR { throw SystemError(code: errno, action: action, path: path) }
    }
}
