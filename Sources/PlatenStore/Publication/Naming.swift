import PlatenInterop
import PlatenModel
import PlatenSystem

/// Finds names for an input's documents that belong to nothing else.
struct Naming {
    /// A name for a staged file.
    struct Claim {
        let file: StagedFile
        let output: StoredResult.Output
        /// The hash of the file that has the name now.
        let existingHash: String?
    }

    let root: FilePath
    /// The input, which may lie among the outputs.
    let input: FilePath
    /// The id of the input's result before any replacement, which starts with its hash.
    let resultID: String
    /// What platen has written for the same input, and may replace.
    let ownResults: [StoredResult]
    /// The hashes of further files that may be replaced.
    let spareHashes: Set<String>
    let probe: NameProbe

    /// For each document its stem, and the claims of all.
    func choose(for documents: [(wanted: FilePath, files: [StagedFile])]) throws -> (stems: [FilePath], claims: [Claim])
    {
        let ownHashes = spareHashes.union(ownResults.flatMap { $0.outputs.map(\.sha256) + $0.formerHashes })
        var stems: [FilePath] = []
        var taken: Set<String> = []
        var claims: [Claim] = []
        for (number, document) in documents.enumerated() {
            let former = ownResults.compactMap { $0.documents.dropFirst(number).first }.filter {
                $0.wanted == document.wanted
            }
            let candidates = StemCandidates(
                wanted: document.wanted, endings: document.files.map(\.ending), resultID: resultID, probe: probe)
            let free = try candidates.first(after: former.map(\.stem), siblings: documents.count) { stem in
                taken.contains(stem.folded)
                    ? nil
                    : try self.claims(document.files, of: number, at: stem, ownHashes: ownHashes).map { (stem, $0) }
            }
            guard let (stem, own) = free else {
                throw PlatenError(.input, "every name for its outputs is taken", remedy: "rename it")
            }
            stems.append(stem)
            taken.insert(stem.folded)
            claims += own
        }
        return (stems, claims)
    }

    /// Nil if any of the names belongs to something else.
    private func claims(_ files: [StagedFile], of document: Int, at stem: FilePath, ownHashes: Set<String>) throws
        -> [Claim]?
    {
        var claims: [Claim] = []
        for file in files {
            let output = StoredResult.Output(
                name: stem.extended(by: file.ending), format: file.format, document: document, sha256: file.sha256)
            let path = root.appending(output.name)
            let existingHash = try path.statusIfPresent(followingLinks: false).map {
                try $0.isFile && path.isReadable() && path != input ? SHA256.of(file: path) : ""
            }
            guard existingHash.map({ $0 == file.sha256 || ownHashes.contains($0) }) ?? true else { return nil }
            claims.append(Claim(file: file, output: output, existingHash: existingHash))
        }
        return claims
    }
}
