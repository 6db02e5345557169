/// JSON that stays on a user's disk from one version of platen to the next. It has a key `version`.
package protocol StoredFormat: Codable {
    static var formatVersion: Int { get }
}

private struct Versioned: Decodable {
    let version: Int
}

extension StoredFormat {
    /// Nil if the bytes are damaged. Throws if a later version of platen wrote them.
    package init?(stored bytes: [UInt8], at path: FilePath) throws {
        let json = bytes.trimmingPrefix("\u{FEFF}".utf8)
        guard let version = try? JSON.decode(Versioned.self, from: json).version else { return nil }
        guard version <= Self.formatVersion else { throw PlatenError.writtenByLaterVersion(path) }
        guard let value = try? JSON.decode(Self.self, from: json) else { return nil }
        self = value
    }
}

extension PlatenError {
    package static func writtenByLaterVersion(_ path: FilePath) -> PlatenError {
        PlatenError(.environment, path: path, "a later version of platen wrote this", remedy: "upgrade platen")
    }
}
