import PlatenCore
import PlatenNative
import PlatenSystem

/// Gives one document's outputs their names in an output folder.
///
/// A file is replaced only if its bytes are those that platen wrote for the same document. The result is stored as
/// pending before the first name is taken, so a run that dies halfway leaves proof of which files are its own.
struct Publication {
    private let folder: OutputFolder
    private let request: Request
    private let draft: StoredResult
    private let files: [StagedFile]
    /// The PDF that takes its input's place.
    private let replacement: StagedFile?
    private let earlier: StoredResult?
    /// The result of the same path before it grew.
    private let predecessor: StoredResult?
    private let interrupted: StoredResult?

    /// Leaves room in a name of 255 bytes for a hash, a page number and an extension.
    private static let longestStem = 225

    init(_ export: Export, of document: Document, plan: Plan, in folder: OutputFolder) throws {
        let pipeline = folder.batch.pipeline
        let isInPlace = folder.batch.output.isInPlace && document.parts[0].traits.isPDF
        let replacement = isInPlace ? export.files.first { $0.format == .pdf } : nil
        // Pages that are reused for their own document are as old as they were.
        let kept = plan.reused.flatMap { $0.id == plan.earlier?.id && $0.failedPages.isEmpty ? $0 : nil }
        let id = StoredResult.id(sha256: replacement?.sha256 ?? document.sha256, stem: document.request.stem)
        (self.folder, request, self.replacement, earlier) = (folder, document.request, replacement, plan.earlier)
        files = export.files.filter { $0.path != replacement?.path }
        draft = StoredResult(
            id: id, key: request.key, relative: request.relative,
            parts: document.parts.map { StoredResult.Part(sha256: $0.sha256, indices: $0.indices) },
            hasAllPages: kept?.hasAllPages ?? (pipeline.ingest.pages == .all),
            replacedInput: replacement != nil || kept?.replacedInput == true,
            readingHash: kept?.readingHash ?? pipeline.readingHash,
            settingsHash: kept?.settingsHash ?? folder.settingsHash,
            summary: export.summary, fingerprints: export.fingerprints, failedPages: export.failedPages,
            stem: request.stem)
        interrupted = try folder.results.pendingResult(id)
        predecessor = plan.earlier == nil ? try Self.predecessor(of: draft, request: request, in: folder) : nil
    }

    private static func predecessor(of new: StoredResult, request: Request, in folder: OutputFolder) throws
        -> StoredResult?
    {
        guard let entry = try folder.ledger.entry(for: request),
            let old = try entry.result.flatMap(folder.results.result)
        else { return nil }
        // Once a merged folder's originals are gone, its output may be the only place where their pages are.
        let keepsOriginals =
            entry.stamp != nil && entry.state != .waiting && folder.batch.pipeline.originals.done == .keep
        if request.isMerged, keepsOriginals { return old }
        let hasOldPages =
            old.hasAllPages && !old.fingerprints.contains("") && Set(new.fingerprints).isSuperset(of: old.fingerprints)
        return hasOldPages && new.fingerprints.count >= old.fingerprints.count ? old : nil
    }

    private var ancestors: [StoredResult] { [interrupted, earlier, predecessor].compactMap(\.self) }

    /// Returns the stored result, and the id of the one that it replaces.
    func carryOut(pages spool: Spool) throws -> (result: StoredResult, replaced: String?) {
        for file in files + [replacement].compactMap(\.self) { try file.path.sync() }
        let ownHashes = Set(ancestors.flatMap { $0.outputs.map(\.sha256) + $0.formerHashes })
        for stem in stems {
            guard let claims = try claims(at: stem, ownHashes: ownHashes) else { continue }
            var result = draft
            result.stem = stem
            result.formerHashes = Set(
                ancestors.flatMap { $0.outputs.map(\.sha256) } + (interrupted?.formerHashes ?? [])
            ).sorted()
            result.outputs =
                claims.map(\.output)
                + (earlier?.outputs ?? []).filter { old in !files.contains { $0.format == old.format } }
            try folder.results.storePending(result, pages: spool)
            guard try take(claims) else { continue }
            try replaceInput()
            try folder.results.confirm(result.id)
            let replaced = (predecessor ?? earlier).flatMap { $0.stem == stem || $0.id == earlier?.id ? $0 : nil }
            for output in replaced?.outputs ?? [] where isSuperseded(output, by: result) {
                if try folder.isIntact(output) { try folder.root.appending(output.name).remove() }
            }
            return (result, replaced.flatMap { $0.id == result.id ? nil : $0.id })
        }
        throw PlatenError(.input, "every name for its outputs is taken", remedy: "rename it")
    }

    private func isSuperseded(_ output: StoredResult.Output, by result: StoredResult) -> Bool {
        files.contains { $0.format == output.format } && !result.outputs.contains { $0.name == output.name }
    }

    /// The names to try, in order.
    private var stems: [FilePath] {
        var name = request.stem.name.bytes[...]
        if name.count > Self.longestStem + 20 {
            let cut = name[...Self.longestStem].lastIndex { $0 & 0xC0 != 0x80 } ?? Self.longestStem
            name = name[..<cut]
        }
        let plain = request.stem.parent.appending(FilePath(bytes: name))
        let marked = request.stem.parent.appending(FilePath(bytes: name.prefix(Self.longestStem))).extended(
            by: "-\(draft.summary.source.sha256.prefix(8))")
        return (ancestors.map(\.stem) + [plain, marked] + (2...99).map { marked.extended(by: "-\($0)") }).uniqued
    }

    private struct Claim {
        let file: StagedFile
        let output: StoredResult.Output
        /// The hash of the file that has the name now.
        let holder: String?
    }

    /// Nil if any of the names belongs to something else.
    private func claims(at stem: FilePath, ownHashes: Set<String>) throws -> [Claim]? {
        var claims: [Claim] = []
        for file in files {
            let output = StoredResult.Output(
                name: stem.extended(by: file.ending), format: file.format, sha256: file.sha256)
            let path = folder.root.appending(output.name)
            let status = try path.statusIfPresent(followingLinks: false)
            let holder = try status.map {
                try $0.isFile && path.isReadable && path != request.key ? SHA256.of(file: path) : ""
            }
            guard holder.map({ $0 == file.sha256 || ownHashes.contains($0) }) ?? true else { return nil }
            claims.append(Claim(file: file, output: output, holder: holder))
        }
        return claims
    }

    /// False if another document took one of the names first. Nothing is then left under them.
    private func take(_ claims: [Claim]) throws -> Bool {
        guard let parent = claims.first.map({ folder.root.appending($0.output.name).parent }) else { return true }
        try parent.makeFolder(durably: true)
        var taken: [Claim] = []
        // Free names go first, since only they can be lost. The PDF goes last, so that a program that waits for
        // it finds the other files there.
        for claim in claims.sorted(by: { rank($0) < rank($1) }) {
            let path = folder.root.appending(claim.output.name)
            do {
                if claim.holder == claim.file.sha256 {
                    try path.setModificationTime(nanoseconds: claim.file.path.status().stamp.modified)
                } else {
                    try claim.file.path.move(to: path, replacing: claim.holder != nil)
                }
                taken.append(claim)
            } catch let error as SystemError where error.isNameTaken {
                for claim in taken {
                    try folder.root.appending(claim.output.name).move(to: claim.file.path, replacing: true)
                }
                return false
            }
        }
        try parent.sync()
        return true
    }

    private func rank(_ claim: Claim) -> Int { (claim.holder == nil ? 0 : 2) + (claim.file.format == .pdf ? 1 : 0) }

    private func replaceInput() throws {
        guard let replacement, replacement.sha256 != draft.parts[0].sha256 else { return }
        let (target, status) = (request.key.resolved, try request.key.status())
        guard status.stamp == request.stamp else { throw InputChanged() }
        replacement.path.adoptPermissions(of: status)
        try replacement.path.move(to: target, replacing: true)
        try target.folder.sync()
    }
}
