import CLinux
import Glibc
package import PlatenCore

/// Locks on numbered slots of a file. They hold across hosts on NFS and SMB, and end when their process does,
/// however it dies.
package final class FileLock: Sendable {
    private let file: File

    package init(_ path: FilePath) throws {
        file = try File(updating: path)
    }

    /// Takes a slot unless someone else holds it.
    package func take(_ slot: Int) throws -> Bool {
        do {
            try systemCall("lock it", file.path) { linux_lock_range(file.descriptor, Int64(slot), 1, false) }
            return true
        } catch let error as SystemError where error.code == EAGAIN || error.code == EACCES {
            return false
        }
    }

    /// Waits for a slot, and holds it for the length of `body`.
    package func holding<Value>(_ slot: Int, _ body: () throws -> Value) throws -> Value {
        try systemCall("lock it", file.path) { linux_lock_range(file.descriptor, Int64(slot), 1, true) }
        defer { linux_unlock_range(file.descriptor, Int64(slot), 1) }
        return try body()
    }

    /// Whether someone else holds any of these slots.
    package func isHeld(_ slots: Range<Int>) throws -> Bool {
        try !slots.isEmpty
            && systemCall("lock it", file.path) {
                linux_range_is_locked(file.descriptor, Int64(slots.lowerBound), Int64(slots.count))
            } == 1
    }
}
