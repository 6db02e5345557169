import PlatenNative

/// An input whose files have been looked into.
struct ProbedInput: Sendable {
    let input: Input
    var files: [ProbedFile]
    /// The hash of its file; of a merged folder, the hash of its files' hashes.
    let sha256: String

    init(_ input: Input, files: [ProbedFile]) {
        self.input = input
        self.files = files
        sha256 = files.count == 1 ? files[0].sha256 : SHA256.of(files.map(\.sha256).joined(separator: "\n"))
    }

    var pageCount: Int { files.reduce(0) { $0 + $1.indices.count } }
}
