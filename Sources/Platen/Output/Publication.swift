import PlatenCore
import PlatenNative
import PlatenSystem

/// Gives one input's outputs their names in an output folder.
///
/// A file is replaced only if its bytes are those that platen wrote for the same document. The result is stored as
/// pending before the first name is taken, so a run that dies halfway leaves proof of which files are its own.
struct Publication {
    private let folder: OutputFolder
    private let request: Request
    private let draft: StoredResult
    /// For each document.
    private let files: [[StagedFile]]
    private let madeFormats: Set<OutputFormat>
    /// The PDF that takes its input's place.
    private let replacement: StagedFile?
    private let earlier: StoredResult?
    /// The result of the same path before it grew.
    private let predecessor: StoredResult?
    private let interrupted: StoredResult?

    /// Another process can take a name between the look and the move, but not time after time.
    private static let attempts = 20

    init(_ export: Export, of document: Document, plan: Plan, in folder: OutputFolder) throws {
        let (pipeline, stem) = (folder.batch.pipeline, document.request.stem)
        let isInPlace = folder.batch.output.isInPlace && document.parts[0].traits.isPDF
        let replacement = isInPlace ? export.documents[0].files.first { $0.format == .pdf } : nil
        let (kept, id) = (plan.kept, StoredResult.id(sha256: replacement?.sha256 ?? document.sha256, stem: stem))
        (self.folder, request, self.replacement, earlier) = (folder, document.request, replacement, plan.earlier)
        files = export.documents.map { $0.files.filter { $0.path != replacement?.path } }
        madeFormats = Set(plan.formats)
        draft = StoredResult(
            id: id, key: request.key, relative: request.relative,
            parts: document.parts.map { StoredResult.Part(sha256: $0.sha256, indices: $0.indices) },
            hasAllPages: kept?.hasAllPages ?? (pipeline.ingest.pages == .all),
            replacedInput: replacement != nil || kept?.replacedInput == true,
            readingHash: kept?.readingHash ?? pipeline.readingHash,
            settingsHash: kept?.settingsHash ?? folder.settingsHash,
            fingerprints: export.fingerprints, failedPages: export.failedPages,
            formats: madeFormats.union(plan.earlier?.formats ?? []).sorted { $0.rawValue < $1.rawValue },
            documents: export.documents.enumerated().map { index, staged in
                let wanted =
                    kept?.documents[index].wanted
                    ?? pipeline.export.name.path(
                        for: staged.volume.summary, stem: stem.extended(by: staged.volume.numbering))
                return StoredResult.Filed(volume: staged.volume, wanted: wanted, stem: wanted)
            })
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

    /// Returns the stored result, and the id of the one that it replaces.
    func carryOut(pages spool: Spool) throws -> (result: StoredResult, replaced: String?) {
        for file in files.joined() + [replacement].compactMap(\.self) { try file.path.sync() }
        let ancestors = [interrupted, earlier, predecessor].compactMap(\.self)
        let naming = Naming(root: folder.root, input: request.key, sha256: draft.source.sha256, ancestors: ancestors)
        for _ in 0..<Self.attempts {
            let (stems, claims) = try naming.choose(for: Array(zip(draft.documents.map(\.wanted), files)))
            var result = draft
            for (index, stem) in stems.enumerated() { result.documents[index].stem = stem }
            result.formerHashes = Set(
                ancestors.flatMap { $0.outputs.map(\.sha256) } + (interrupted?.formerHashes ?? [])
            ).sorted()
            result.outputs = claims.map(\.output) + (earlier?.outputs ?? []).filter { !madeFormats.contains($0.format) }
            try folder.results.storePending(result, pages: spool)
            guard try take(claims) else { continue }
            try replaceInput()
            try folder.results.confirm(result.id)
            return (result, try retireAncestor(of: result))
        }
        throw PlatenError(.input, "every name for its outputs is taken", remedy: "rename it")
    }

    /// Removes what the document was before and is no longer, such as the parts of an earlier split. A predecessor
    /// whose name could not be had, because someone has changed its output, stays as a document of its own.
    private func retireAncestor(of result: StoredResult) throws -> String? {
        guard let old = predecessor ?? earlier else { return nil }
        let (before, now) = (old.documents[0], result.documents[0])
        guard predecessor == nil || before.stem == now.stem || before.wanted != now.wanted else { return nil }
        let names = Set(result.outputs.map(\.name))
        for output in old.outputs where madeFormats.contains(output.format) && !names.contains(output.name) {
            if try folder.isIntact(output) { try folder.root.appending(output.name).remove() }
        }
        return old.id == result.id ? nil : old.id
    }

    /// False if another document took one of the names first. Nothing is then left under them.
    private func take(_ claims: [Naming.Claim]) throws -> Bool {
        let parents = claims.map { folder.root.appending($0.output.name).parent }.uniqued
        for parent in parents { try parent.makeFolder(durably: true) }
        var taken: [Naming.Claim] = []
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
        for parent in parents { try parent.sync() }
        return true
    }

    private func rank(_ claim: Naming.Claim) -> Int {
        (claim.holder == nil ? 0 : 2) + (claim.file.format == .pdf ? 1 : 0)
    }

    private func replaceInput() throws {
        guard let replacement, replacement.sha256 != draft.parts[0].sha256 else { return }
        let (target, status) = (request.key.resolved, try request.key.status())
        guard status.stamp == request.stamp else { throw InputChanged() }
        replacement.path.adoptPermissions(of: status)
        try replacement.path.move(to: target, replacing: true)
        try target.folder.sync()
    }
}
