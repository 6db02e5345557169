import PlatenCore
import PlatenNative
import PlatenSystem

/// Finds names for an input's documents that belong to nothing else.
struct Naming {
    /// A name for a staged file.
    struct Claim {
        let file: StagedFile
        let output: StoredResult.Output
        /// The hash of the file that has the name now.
        let holder: String?
    }

    let root: FilePath
    /// The input, which may lie among the outputs.
    let input: FilePath
    let sha256: String
    /// What platen has written for the same document, and may replace.
    let ancestors: [StoredResult]

    /// Leaves room in a name of 255 bytes for a hash, a page number and an extension.
    private static let longestStem = 225

    /// For each document its stem, and the claims of all.
    func choose(for documents: [(wanted: FilePath, files: [StagedFile])]) throws -> (stems: [FilePath], claims: [Claim])
    {
        let ownHashes = Set(ancestors.flatMap { $0.outputs.map(\.sha256) + $0.formerHashes })
        var (stems, taken, claims) = ([FilePath](), Set<String>(), [Claim]())
        for (number, document) in documents.enumerated() {
            let former = ancestors.compactMap { $0.documents.dropFirst(number).first }.filter {
                $0.wanted == document.wanted
            }
            let free = try candidates(for: document.wanted, after: former.map(\.stem), count: documents.count + 99).lazy
                .filter { !taken.contains($0.bytes.folded) }
                .firstResult { stem in
                    try self.claims(document.files, of: number, at: stem, ownHashes: ownHashes).map { (stem, $0) }
                }
            guard let (stem, own) = free else {
                throw PlatenError(.input, "every name for its outputs is taken", remedy: "rename it")
            }
            stems.append(stem)
            taken.insert(stem.bytes.folded)
            claims += own
        }
        return (stems, claims)
    }

    /// The names to try, in order.
    private func candidates(for wanted: FilePath, after former: [FilePath], count: Int) -> some Sequence<FilePath> {
        var name = wanted.name.bytes[...]
        if name.count > Self.longestStem + 20 {
            name = name[..<(name[...Self.longestStem].lastIndex { $0 & 0xC0 != 0x80 } ?? Self.longestStem)]
        }
        let marked = wanted.parent.appending(FilePath(bytes: name.prefix(Self.longestStem))).extended(
            by: "-\(sha256.prefix(8))")
        let first = former + [wanted.parent.appending(FilePath(bytes: name)), marked]
        return (0..<count).lazy.map { $0 < first.count ? first[$0] : marked.extended(by: "-\($0 - first.count + 2)") }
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
            let holder = try path.statusIfPresent(followingLinks: false).map {
                try $0.isFile && path.isReadable && path != input ? SHA256.of(file: path) : ""
            }
            guard holder.map({ $0 == file.sha256 || ownHashes.contains($0) }) ?? true else { return nil }
            claims.append(Claim(file: file, output: output, holder: holder))
        }
        return claims
    }
}

extension [UInt8] {
    /// A share may not tell upper from lower case.
    fileprivate var folded: String { String(decoding: self, as: UTF8.self).lowercased() }
}

extension Sequence {
    fileprivate func firstResult<Result>(_ transform: (Element) throws -> Result?) rethrows -> Result? {
        for element in self {
            if let result = try transform(element) { return result }
        }
        return nil
    }
}
