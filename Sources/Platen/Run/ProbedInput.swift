import PlatenNative

/// A request whose files have been surveyed.
struct ProbedInput: Sendable {
    let request: Input
    var parts: [ProbedFile]
    /// The hash of its file; of a merged folder, the hash of its files' hashes.
    let sha256: String

    init(_ request: Input, parts: [ProbedFile]) {
        self.request = request
        self.parts = parts
        sha256 = parts.count == 1 ? parts[0].sha256 : SHA256.of(parts.map(\.sha256).joined(separator: "\n"))
    }

    var pageCount: Int { parts.reduce(0) { $0 + $1.indices.count } }
}
