import CLinux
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

    /// Gives a finished file its name in one step, also on another file system. Without `replacing` it throws
    /// `isNameTaken` if the name is, and two processes can never both succeed.
    package func move(to target: FilePath, replacing: Bool) throws {
        do {
            try rename(to: target, replacing: replacing)
        } catch let error as SystemError where error.code == EXDEV {
            try duplicate(as: target, replacing: replacing)
            try remove()
        }
    }

    /// Copies a file with its time and its attributes. The copy gets its name once it is whole and on the disk.
    package func duplicate(as target: FilePath, replacing: Bool) throws {
        let draft = target.hiddenSibling
        defer { try? draft.remove() }
        try draft.remove()
        let output = try File(creatingPrivately: draft)
        try File(reading: self).forEachChunk(output.write)
        try output.finish()
        try draft.checkHoldsBytes(of: self)
        try draft.setModificationTime(nanoseconds: status().stamp.modified)
        try draft.adoptExtendedAttributes(of: self)
        try draft.adoptPermissions(of: self)
        try draft.rename(to: target, replacing: replacing)
        try target.folder.sync()
    }

    /// Reads this file back from its disk.
    private func checkHoldsBytes(of model: FilePath) throws {
        let copy = try File(reading: self)
        copy.dropCache()
        var offset = 0
        var isEqual = try copy.status().size == model.status().size
        try File(reading: model).forEachChunk { chunk in
            isEqual = try isEqual && copy.read(offset..<offset + chunk.count) == chunk
            offset += chunk.count
        }
        guard isEqual else { throw SystemError(code: EIO, action: "read back what was written", path: self) }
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
    private var hiddenSibling: FilePath {
        parent.appending(FilePath(bytes: ".".utf8 + name.bytes.suffix(200) + ".platen-part".utf8))
    }

    package func rename(to target: FilePath, replacing: Bool = true) throws {
        if replacing {
            if try target.isPresent(), try target.folder.shareProtocol() == .smb { return try displace(target) }
            try systemCall("write it", target) { Glibc.rename(cString, target.cString) }
            return
        }
        do {
            try systemCall("write it", target) { linux_rename_without_replacing(cString, target.cString) }
        } catch let error as SystemError where error.isUnsupported {
            // NFS lacks that call, but its links are atomic. Where there are no links either, a look must do.
            if link(cString, target.cString) == 0 { return try remove() }
            if try errno == EEXIST || target.isPresent() {
                throw SystemError(code: EEXIST, action: "write it", path: target)
            }
            try rename(to: target)
        }
    }

    /// Linux's SMB client fails to rename over a file that any program on this machine has open, and yet deletes it.
    /// So the old file steps aside first. The name that it gets stays taken until that program closes it.
    private func displace(_ target: FilePath) throws {
        let aside = target.parent.appending(".platen-\(String(UInt64.random(in: 0 ... .max), radix: 16)).old")
        try target.rename(to: aside, replacing: false)
        do {
            try rename(to: target, replacing: false)
        } catch {
            try aside.rename(to: target, replacing: false)
            throw error
        }
        try aside.remove()
    }
}
