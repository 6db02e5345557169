import CLinux
import Glibc
package import PlatenModel

extension FilePath {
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
        let partial = target.hiddenSibling
        defer { try? partial.remove() }
        try partial.remove()
        let output = try File(creatingPrivately: partial)
        try File(reading: self).forEachChunk(output.write)
        try output.finish()
        try partial.checkHoldsBytes(of: self)
        try partial.setModificationTime(nanoseconds: status().stamp.modified)
        try partial.adoptExtendedAttributes(of: self)
        try partial.adoptPermissions(of: self)
        try partial.rename(to: target, replacing: replacing)
        try target.folder.sync()
    }

    /// Reads this file back from its disk.
    private func checkHoldsBytes(of original: FilePath) throws {
        let copy = try File(reading: self)
        copy.dropCache()
        var offset = 0
        var isEqual = try copy.status().size == original.status().size
        try File(reading: original).forEachChunk { chunk in
            isEqual = try isEqual && copy.read(offset..<offset + chunk.count) == chunk
            offset += chunk.count
        }
        guard isEqual else { throw SystemError(code: EIO, action: "read back what was written", path: self) }
    }

    /// Renames within one file system. Without `replacing` it throws `isNameTaken` if the name is.
    package func rename(to target: FilePath, replacing: Bool = true) throws {
        if replacing {
            if try target.isPresent(), try target.folder.shareProtocol() == .smb { return try displace(target) }
            try systemCall("write it", target) { Glibc.rename(cString, target.cString) }
            return
        }
        do {
            try systemCall("write it", target) { linux_rename_without_replacing(cString, target.cString) }
        } catch let error as SystemError where error.isUnsupported {
            // NFS lacks that call, but its links are atomic. Where there are no links either, a check must do.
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
