package import PlatenModel

/// Who besides its owner can read a file, as far as a folder's mode can express that.
package enum Readership: Sendable, Hashable {
    case everyone
    case group(UInt32)
    case owner

    /// The readers of a file by its mode and ACL, or those who may enter a folder.
    ///
    /// - Parameter checksList: Whether to ask for an ACL, which may shut someone out of what the mode opens to them.
    package init(of path: FilePath, status: FileStatus, checksList: Bool = true) throws {
        let bit: UInt32 = status.isFolder ? 0o1 : 0o4
        let admitsGroup = status.mode & bit << 3 != 0
        let admitsAll = admitsGroup && status.mode & bit != 0
        if try !admitsGroup || (checksList && path.hasAccessList()) {
            self = .owner
        } else {
            self = admitsAll ? .everyone : .group(status.group)
        }
    }

    /// The readers who belong to both.
    package func intersection(_ other: Readership) -> Readership {
        if self == .everyone { return other }
        return other == .everyone || other == self ? self : .owner
    }
}

extension FilePath {
    /// Takes this file's or folder's permissions away from all who are not among `readers`. It gives none.
    ///
    /// - Returns: False if that is not in this process's power, or the file system keeps no modes.
    @discardableResult
    package func restrict(to readers: Readership) throws -> Bool {
        guard readers != .everyone else { return true }
        if case .group(let group) = readers { try handToGroup(group) }
        let before = try status()
        let keepsGroup = try readers == .group(before.group) && !hasAccessList()
        let closed: UInt32 = keepsGroup ? 0o007 : 0o077
        guard before.mode & closed != 0 else { return true }
        return try setMode(before.mode & 0o7777 & ~closed) && status().mode & closed == 0
    }

    /// Lets a group go on doing what everyone may do now, if this process can.
    private func handToGroup(_ group: UInt32) throws {
        let before = try status()
        let othersBits = before.mode & 0o007
        guard before.group != group, othersBits != 0, try !hasAccessList() else { return }
        try setMode(before.mode & 0o7707 | othersBits << 3)
        try setGroup(group)
    }
}
