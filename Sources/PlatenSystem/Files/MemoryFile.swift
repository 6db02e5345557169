import CLinux
import Glibc
package import PlatenModel

/// A file with no place on any disk (`memfd_create`), which this process and its children can open by its path.
///
/// Other programs get their files this way, since they take a disk's error for the end of the file.
package final class MemoryFile {
    package let path: FilePath
    private let descriptor: Int32

    package init() throws {
        descriptor = try systemCall("make a file in memory") { linux_memory_file() }
        path = FilePath("/proc/\(getpid())/fd/\(descriptor)")
    }

    deinit { close(descriptor) }

    /// Lends a path that leads here and ends in `name`, for a program that wants to name its own output.
    package func withAlias<Value>(named name: String, _ body: (FilePath) throws -> Value) throws -> Value {
        let scratch = try TemporaryFolder()
        let alias = scratch.path.appending(name)
        try systemCall("write it", alias) { symlink(path.cString, alias.cString) }
        return try withExtendedLifetime(scratch) { try body(alias) }
    }
}

/// Lends the path of an empty `MemoryFile`.
package func withMemoryFile<Value>(_ body: (FilePath) throws -> Value) throws -> Value {
    let file = try MemoryFile()
    return try withExtendedLifetime(file) { try body(file.path) }
}
