import CLinux
import Glibc
package import PlatenCore

extension FilePath {
    package func read(_ range: Range<Int> = 0..<Int.max) throws -> [UInt8] { try File(reading: self).read(range) }

    package func write(_ bytes: [UInt8]) throws { try File(creating: self).write(bytes) }

    package func sync() throws { try File(reading: self).sync() }

    /// Writes the file so that no reader ever sees part of it.
    package func writeAtomically(_ bytes: [UInt8]) throws {
        try hiddenSibling.write(bytes)
        try hiddenSibling.rename(to: self)
    }

    /// Whole or not at all, and never readable by others.
    package func writePrivately(_ bytes: [UInt8]) throws {
        let draft = extended(by: ".new")
        try draft.remove()
        let file = try File(creatingPrivately: draft)
        try file.write(bytes)
        try file.sync()
        try draft.rename(to: self)
    }

    package func copy(to target: FilePath) throws {
        let output = try File(creating: target)
        try File(reading: self).forEachChunk(output.write)
    }

    package func setModificationTime(nanoseconds: Int) throws {
        let billion = Host.nanosecondsInSecond
        let fraction = (nanoseconds % billion + billion) % billion
        let unchanged = timespec(tv_sec: 0, tv_nsec: 1 << 30 - 2)  // UTIME_OMIT
        let times = [
            unchanged,
            timespec(tv_sec: (nanoseconds - fraction) / billion, tv_nsec: fraction),
        ]
        do {
            try systemCall("set its time", self) { utimensat(AT_FDCWD, cString, times, 0) }
        } catch let error as SystemError where error.isDenial {
            // A share that gives every file to one owner lets nobody else set times. The content matters more.
        }
    }

    /// Takes on another file's permissions, and its owner where that is allowed.
    package func adoptPermissions(of other: FileStatus) {
        if chown(cString, other.owner, other.group) != 0 { _ = chown(cString, .max, other.group) }
        _ = chmod(cString, other.mode & 0o777)
    }

    /// Gives a finished file its name in one step, also on another file system. Without `replacing` it throws
    /// `isNameTaken` if the name is, and two processes can never both succeed.
    package func move(to target: FilePath, replacing: Bool) throws {
        do {
            try rename(to: target, replacing: replacing)
        } catch let error as SystemError where error.code == EXDEV {
            let (copy, status) = (target.hiddenSibling, try status())
            defer { try? copy.remove() }
            try self.copy(to: copy)
            copy.adoptPermissions(of: status)
            try copy.setModificationTime(nanoseconds: status.stamp.modified)
            try copy.sync()
            try copy.rename(to: target, replacing: replacing)
            try target.folder.sync()
            try remove()
        }
    }

    /// Always the same for one path, so that a second attempt overwrites what a crash left of the first.
    private var hiddenSibling: FilePath {
        parent.appending(FilePath(bytes: ".".utf8 + name.bytes.suffix(200) + ".platen-part".utf8))
    }

    package func rename(to target: FilePath, replacing: Bool = true) throws {
        if replacing {
            try systemCall("write it", target) { Glibc.rename(cString, target.cString) }
            return
        }
        do {
            try systemCall("write it", target) { linux_rename_without_replacing(cString, target.cString) }
        } catch let error as SystemError where error.code == EINVAL || error.code == ENOSYS {
            // NFS lacks that call, but its links are atomic. Where there are no links either, a look must do.
            if link(cString, target.cString) == 0 { return try remove() }
            if errno == EEXIST || target.exists { throw SystemError(code: EEXIST, action: "write it", path: target) }
            try rename(to: target)
        }
    }
}
