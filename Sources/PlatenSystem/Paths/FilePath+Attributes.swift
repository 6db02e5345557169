import CLinux
import Glibc
package import PlatenModel

extension FilePath {
    private static let accessListName = "system.posix_acl_access"
    /// These vouch for the old content, or grant a program its rights.
    private static let contentBoundNames: Set = ["security.ima", "security.evm", "security.capability"]
    /// Linux's limit on one extended attribute, and on the list of their names.
    private static let largestAttribute = 1 << 16

    /// Takes on another file's extended attributes, apart from its ACL.
    ///
    /// - Returns: The names of those that it could not take on.
    @discardableResult
    package func adoptExtendedAttributes(of original: FilePath) throws -> [FilePath] {
        try original.attributeNames()
            .filter { !Self.isAccessList($0) && !Self.contentBoundNames.contains($0.description) }
            .filter { try !adoptAttribute($0, of: original) }
    }

    /// Takes on another file's owner, permissions and ACL, and never becomes easier to read than that file.
    ///
    /// - Returns: What it could not take on.
    @discardableResult
    package func adoptPermissions(of original: FilePath) throws -> [String] {
        let wanted = try original.status()
        var lost: [String] = []
        if try status().owner != wanted.owner, try !change({ chown(cString, wanted.owner, .max) }) {
            lost.append("its owner")
        }
        if try status().group != wanted.group, try !setGroup(wanted.group) {
            lost.append("its group")
        }
        // This file may have inherited a list from its folder.
        if try hasAccessList() { _ = try change { removexattr(cString, Self.accessListName) } }
        try setMode(wanted.mode & 0o777)
        for name in try original.attributeNames() where Self.isAccessList(name) {
            if try !adoptAttribute(name, of: original) { lost.append("its ACL") }
        }
        if lost.contains("its group") || lost.contains("its ACL") {
            // The group's bits were meant for others, who must now do with what everyone may.
            let othersBits = wanted.mode & 0o007
            try setMode(wanted.mode & 0o707 | othersBits << 3)
        }
        return lost
    }

    /// Whether an ACL says more than the file's mode does.
    func hasAccessList() throws -> Bool { try attributeNames().contains(FilePath(Self.accessListName)) }

    /// `chmod`. Returns false where this process may not, or the file system keeps no modes.
    @discardableResult
    func setMode(_ mode: UInt32) throws -> Bool { try change { chmod(cString, mode) } }

    /// `chown` of the group alone. Returns false where this process may not, or the file system keeps no groups.
    @discardableResult
    func setGroup(_ group: UInt32) throws -> Bool { try change { chown(cString, .max, group) } }

    private static func isAccessList(_ name: FilePath) -> Bool {
        name == FilePath(accessListName) || name == "system.nfs4_acl"
    }

    private func adoptAttribute(_ name: FilePath, of original: FilePath) throws -> Bool {
        guard let value = try original.attribute(name) else { return true }
        return try attribute(name) == value || change { setxattr(cString, name.cString, value, value.count, 0) }
    }

    private func attributeNames() throws -> [FilePath] {
        let list = try fetch { listxattr(cString, $0.assumingMemoryBound(to: CChar.self), Self.largestAttribute) }
        return list?.split(separator: 0).map { FilePath(bytes: $0) } ?? []
    }

    private func attribute(_ name: FilePath) throws -> [UInt8]? {
        try fetch { getxattr(cString, name.cString, $0, Self.largestAttribute) }
    }

    /// The bytes that an `xattr` call puts into a buffer, or nil where there is no such thing to fetch.
    private func fetch(_ call: (UnsafeMutableRawPointer) -> Int) throws -> [UInt8]? {
        let buffer = UnsafeMutableRawPointer.allocate(byteCount: Self.largestAttribute, alignment: 1)
        defer { buffer.deallocate() }
        do {
            let count = try systemCall("read its attributes", self) { call(buffer) }
            return Array(UnsafeRawBufferPointer(start: buffer, count: count))
        } catch let error as SystemError {
            guard try error.code == ENODATA || meansUnsupported(error) else { throw error }
            return nil
        }
    }

    /// Makes a call that changes an attribute. Returns false where this process may not, or the file system cannot.
    private func change(_ call: () -> Int32) throws -> Bool {
        do {
            try systemCall("set its attributes", self, call)
            return true
        } catch let error as SystemError {
            guard try error.isDenial || meansUnsupported(error) else { throw error }
            return false
        }
    }

    /// rclone answers with an I/O error to whatever it lacks.
    private func meansUnsupported(_ error: SystemError) throws -> Bool {
        try error.isUnsupported || (error.code == EIO && Mount.holding(resolved())?.isRclone == true)
    }
}
