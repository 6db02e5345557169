import PlatenInterop
package import PlatenModel

/// An input whose files have been looked into.
package struct ProbedInput: Sendable {
    package let input: Input
    package var files: [ProbedFile]
    /// The hash of its file; of a merged folder, the hash of its files' hashes.
    package let sha256: String

    package init(_ input: Input, files: [ProbedFile]) {
        self.input = input
        self.files = files
        sha256 = Self.contentHash(of: files.map(\.sha256))
    }

    package var pageCount: Int { files.reduce(0) { $0 + $1.indices.count } }

    static func contentHash(of files: [String]) -> String {
        files.count == 1 ? files[0] : SHA256.of(files.joined(separator: "\n"))
    }
}
