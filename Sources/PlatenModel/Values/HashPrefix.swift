extension String {
    /// Of a SHA-256 in hexadecimal, 64 bits: enough to tell apart the names or the settings that one folder meets.
    /// Stored names and ids have this length, so it never changes.
    package var shortHash: String { String(prefix(16)) }

    /// Of a SHA-256 in hexadecimal, 128 bits: enough to tell any two contents apart, and still short as a file's name.
    package var halfHash: String { String(prefix(32)) }
}
