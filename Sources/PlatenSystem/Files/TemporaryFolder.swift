import Glibc
package import PlatenModel
import Synchronization

/// A private folder that goes with its last reference, or with the process. One that a crash left behind goes when
/// the next is made.
package final class TemporaryFolder: Sendable {
    package let path: FilePath
    private let lock: FileLock

    private static let prefix = "platen-scratch-"
    private static let lockName: FilePath = ".lock"
    /// A folder lacks its lock for a moment at its start and at its end. One that does for this long is abandoned.
    private static let locklessLifeSeconds = 60
    private static let live = Mutex<Set<FilePath>>([])

    private static var parent: FilePath { Host.variable("TMPDIR").map { FilePath($0) } ?? "/tmp" }

    package init() throws {
        Self.sweep()
        var template = try Self.parent.resolved().appending(Self.prefix + "XXXXXX").cString
        try systemCall("make a temporary folder in it", Self.parent) { mkdtemp(&template) == nil ? -1 : 0 }
        let path = FilePath(cString: template)
        self.path = path
        Self.live.withLock { _ = $0.insert(path) }
        // The lock gets its name only once it is held, so that no other process can sweep a new folder.
        lock = try FileLock(path.appending("new"))
        _ = try lock.take(0)
        try path.appending("new").rename(to: path.appending(Self.lockName))
    }

    deinit { remove() }

    /// Removes the folder now. A thread that is still winding down may hold the last reference for longer.
    package func remove() {
        Self.live.withLock { live in
            if live.remove(path) != nil { try? Self.remove(path) }
        }
    }

    /// Removes all of this process's folders, as it ends.
    package static func removeAll() {
        live.withLock { live in
            for path in live { try? remove(path) }
        }
    }

    /// Removes the folders whose process has died.
    package static func sweep() {
        for name in (try? parent.names()) ?? [] where name.bytes.starts(with: prefix.utf8) {
            let folder = parent.appending(name)
            if (try? isAbandoned(folder)) == true { try? remove(folder) }
        }
    }

    private static func isAbandoned(_ folder: FilePath) throws -> Bool {
        let status = try folder.status(followingLinks: false)
        guard status.isFolder, status.isOwn else { return false }
        guard try folder.appending(lockName).isPresent() else {
            return Host.nanosecondsSince1970 - status.changed > locklessLifeSeconds * Host.nanosecondsInSecond
        }
        return try FileLock(existing: folder.appending(lockName), isShared: false).take(0)
    }

    /// The lock goes last, so that the next sweep finishes a removal that was cut short.
    private static func remove(_ folder: FilePath) throws {
        for name in try folder.names() where name != lockName { try folder.appending(name).remove() }
        try folder.remove()
    }
}
