package import PlatenModel

/// `$XDG_CONFIG_HOME/platen`, which only its owner may read. It need not exist.
package struct SettingsFolder: Sendable {
    package let path: FilePath

    package init() {
        path = Host.baseDirectory("XDG_CONFIG_HOME", otherwise: ".config").appending("platen")
    }

    /// The value that a file holds, or nil if there is no such file.
    package func read<Value: StoredFormat>(_ file: FilePath) throws -> Value? {
        guard try file.parent.isReadable(), let bytes = try file.readIfPresent() else { return nil }
        guard let value = try Value(stored: bytes, at: file) else {
            throw PlatenError(.usage, path: file, "this file is damaged", remedy: "mend its JSON, or delete it")
        }
        return value
    }

    package func write(_ bytes: [UInt8], to file: FilePath) throws {
        try path.parent.makeFolder()
        try file.parent.makeFolder(isPrivate: true)
        try file.writePrivately(bytes)
    }
}
