import Glibc
package import PlatenCore

/// A private folder that goes with its last reference. One that a crash left behind goes when the next is made.
package final class TemporaryFolder: Sendable {
    package let path: FilePath
    private let lock: FileLock

    private static let prefix = "platen-scratch-"
    private static let lockName = ".lock"

    package init() throws {
        let parent = Host.variable("TMPDIR").map { FilePath($0) } ?? "/tmp"
        Self.sweep(parent)
        var template = parent.resolved.appending(Self.prefix + "XXXXXX").cString
        try systemCall("make a temporary folder in it", parent) { mkdtemp(&template) == nil ? -1 : 0 }
        path = FilePath(cString: template)
        // The lock gets its name only once it is held, so that no other process can sweep a newborn folder.
        lock = try FileLock(path.appending("new"))
        _ = try lock.take(0)
        try path.appending("new").rename(to: path.appending(Self.lockName))
    }

    deinit { try? path.remove() }

    private static func sweep(_ parent: FilePath) {
        for name in (try? parent.names()) ?? [] where name.bytes.starts(with: prefix.utf8) {
            let folder = parent.appending(name)
            guard let status = try? folder.status(followingLinks: false), status.isFolder, status.isOwn,
                folder.appending(lockName).exists, (try? FileLock(folder.appending(lockName)).take(0)) == true
            else { continue }
            try? folder.remove()
        }
    }
}
