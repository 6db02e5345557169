import PlatenModel
import PlatenSystem

/// Knows by their content the PDFs and pictures that platen has written among its inputs, wherever they are moved.
///
/// Each has a file that is named after its hash, and holds the hash of the input that it was made from.
struct OwnOutputs: Sendable {
    let folder: FilePath

    private func path(_ sha256: String) -> FilePath { folder.appending("\(sha256.prefix(2))/\(sha256)") }

    /// The hash of the input from which a file with this hash was made, if platen made it.
    func source(ofOutput sha256: String) throws -> String? {
        try path(sha256).readIfPresent().map { String(decoding: $0, as: UTF8.self) }
    }

    /// To be called before the outputs get their names.
    func add(outputsOf result: StoredResult) throws {
        for output in Self.readableOutputs(of: result) where try source(ofOutput: output) != result.contentHash {
            try path(output).parent.makeFolder(durably: true)
            try path(output).write(Array(result.contentHash.utf8))
        }
    }

    func remove(outputsOf result: StoredResult) throws {
        for output in Self.readableOutputs(of: result) { try path(output).remove() }
    }

    /// Makes the list from the stored results, where a folder has none yet.
    func complete(from results: ResultStore) throws {
        let proof = folder.appending("complete")
        guard try !proof.isPresent() else { return }
        try folder.makeSubfolder()
        try results.forEachResult { result, _ in try add(outputsOf: result) }
        try proof.write([])
    }

    /// An input that was replaced is an input of its own to read again, and is known by its result.
    private static func readableOutputs(of result: StoredResult) -> [String] {
        result.outputs.filter(\.format.holdsPages).map(\.sha256).filter { $0 != result.contentHash }
    }
}
