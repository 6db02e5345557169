import Glibc
package import PlatenModel

extension FilePath {
    package func read(_ range: Range<Int> = 0..<Int.max) throws -> [UInt8] { try File(reading: self).read(range) }

    /// Nil if nothing has this name. Any other failure throws.
    package func readIfPresent() throws -> [UInt8]? {
        do {
            return try read()
        } catch let error as SystemError where error.isAbsence {
            return nil
        }
    }

    /// Writes the file, and sees it to the disk.
    package func write(_ bytes: [UInt8]) throws {
        let file = try File(creating: self)
        try file.write(bytes)
        try file.finish()
    }

    package func sync() throws { try File(reading: self).sync() }

    /// Writes the file so that no reader ever sees part of it.
    ///
    /// - Parameter durably: Whether to wait for the disk. Without that, a power cut may leave anything in the file.
    package func writeAtomically(_ bytes: [UInt8], durably: Bool = true) throws {
        try replace { draft in
            let file = try File(creating: draft)
            try file.write(bytes)
            try durably ? file.finish() : file.close()
        }
    }

    /// Has `write` make a hidden file beside this one, which takes its place if that succeeds.
    package func replace(with write: (FilePath) throws -> Void) throws {
        do {
            try write(hiddenSibling)
            try hiddenSibling.rename(to: self)
        } catch {
            try? hiddenSibling.remove()
            throw error
        }
    }

    /// Whole or not at all, and never readable by others.
    package func writePrivately(_ bytes: [UInt8]) throws {
        try replace { draft in
            try draft.remove()
            let file = try File(creatingPrivately: draft)
            try file.write(bytes)
            try file.finish()
        }
    }

    package func copy(to target: FilePath) throws {
        let output = try File(creating: target)
        try File(reading: self).forEachChunk(output.write)
        try output.finish()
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

    /// Makes this name a symbolic link. False where the file system has none.
    package func makeLink(to target: FilePath) throws -> Bool {
        do {
            try systemCall("write it", self) { symlink(target.cString, cString) }
            return true
        } catch let error as SystemError where error.isUnsupported || error.isDenial || error.code == EIO {
            // The last is the answer of SMB and rclone.
            return false
        }
    }

    /// Always the same for one path, so that a second attempt overwrites what a crash left of the first.
    var hiddenSibling: FilePath {
        parent.appending(FilePath(bytes: ".".utf8 + name.bytes.suffix(200) + ".platen-part".utf8))
    }

}
