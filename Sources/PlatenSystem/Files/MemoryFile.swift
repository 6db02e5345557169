import CLinux
import Glibc
package import PlatenCore

/// Lends the path of an empty file with no place on any disk, which this process and its children can open.
package func withMemoryFile<Value>(_ body: (FilePath) throws -> Value) throws -> Value {
    let descriptor = try systemCall("make a file in memory") { linux_memory_file() }
    defer { close(descriptor) }
    return try body(FilePath("/proc/\(getpid())/fd/\(descriptor)"))
}
