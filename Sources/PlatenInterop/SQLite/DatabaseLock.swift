import PlatenModel
import PlatenSystem

/// Keeps connections to one SQLite file from each other, in place of SQLite's own locking.
///
/// SQLite takes a read lock and then turns it into a write lock. SMB cannot turn one lock into another, so there it
/// waits for itself. This takes one lock for a whole transaction, on the bytes that SQLite's file format reserves for
/// locking, so that it holds against any other program that uses SQLite too.
final class DatabaseLock {
    private let lock: FileLock
    private let path: FilePath
    private var depth = 0

    /// The lock bytes of SQLite's file format: the pending byte, the reserved byte and the shared range.
    private static let bytes = 0x4000_0000..<0x4000_0200
    /// Longer than the report of a large folder holds a ledger.
    private static let timeout = Duration.seconds(30)
    /// The pause between attempts doubles up to this, so that a long wait costs little and still ends promptly.
    private static let longestPause = Duration.milliseconds(20)

    init(_ path: FilePath, isReadOnly: Bool) throws {
        self.path = path
        lock = try isReadOnly ? FileLock(existing: path, isShared: true) : FileLock(path)
    }

    var isHeld: Bool { depth > 0 }

    /// Holds the lock for the length of `body`. Calls may be nested.
    func holding<Value>(_ body: () throws -> Value) throws -> Value {
        if depth == 0 { try take() }
        depth += 1
        let result = Result(catching: body)
        depth -= 1
        if depth == 0 { try lock.release(Self.bytes) }
        return try result.get()
    }

    private func take() throws {
        let deadline = ContinuousClock.now + Self.timeout
        var pause = Duration.milliseconds(1)
        while try !lock.take(Self.bytes) {
            guard .now < deadline else {
                throw PlatenError(.environment, path: path, "another program keeps it locked", remedy: "end that one")
            }
            Host.sleep(for: pause)
            pause = min(pause * 2, Self.longestPause)
        }
    }
}
