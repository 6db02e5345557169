import PlatenCore
import PlatenNative
import PlatenSystem

extension OutputFolder {
    /// Those that each document has a file of. The table is one for the whole folder.
    private var formats: [OutputFormat] { batch.pipeline.export.formats.filter { $0 != .csv } }
    private var removesOriginals: Bool { batch.pipeline.originals.done != .keep }

    /// Decides from the ledger and the files' stamps alone. No content is read.
    func triage(_ requests: [Input], redo: Set<Batch.Redo>) throws -> [Triage] {
        if !batch.isDryRun { try privacy.glance(at: requests.filter { !$0.isStream }.flatMap(\.inputs)) }
        return try zip(requests, ledger.entries(for: requests)).map { request, entry in
            if try isOwnOutput(request) { return .passOver }
            guard let entry, entry.stamp == request.stamp else { return .work }
            switch entry.state {
            case .waiting:
                return .waiting(since: entry.updated)
            case .output:
                return batch.output.isInPlace && !redo.contains(.finished) ? .passOver : .work
            case .failed, .unreadable:
                let isMended = try entry.state == .unreadable && request.inputs.allSatisfy { try $0.path.isReadable() }
                return isMended || !redo.isDisjoint(with: [.failed, .finished]) ? .work : .passOver
            case .done, .gone:
                let needsWork =
                    try redo.contains(.finished) || removesOriginals || !entry.formats.isSuperset(of: formats)
                    || (redo.contains(.missing) && lacksOutputs(entry))
                    || (ledger.isShared && entry.result.map(results.has) == false)
                return needsWork ? .work : .finished(isOutdated: entry.settingsHash != settingsHash)
            }
        }
    }

    /// By its name. In place, another document may have taken the name, so it must have its input's time too.
    private func isOwnOutput(_ request: Input) throws -> Bool {
        guard !request.wasNamed || batch.output.isInPlace else { return false }
        return try inputs(withOutputAt: request.key).contains { input in
            try !batch.output.isInPlace
                || input.statusIfPresent().map { request.stamp.hasModificationTime(of: $0.stamp.modified) } == true
        }
    }

    /// In place, by its content: as it was written, wherever it is now, or under its own name with someone's notes.
    private func isOwnOutput(_ document: ProbedInput) throws -> Bool {
        guard batch.output.isInPlace else { return false }
        guard let source = try ownOutputs.source(ofOutput: document.sha256) else {
            return try document.parts[0].traits.isMadeByPlaten && !inputs(withOutputAt: document.request.key).isEmpty
        }
        try Relocation(folder: self).follow(output: document, madeFrom: source)
        return true
    }

    private func inputs(withOutputAt path: FilePath) throws -> [FilePath] {
        try path.relative(to: root).map(ledger.inputs(ofOutput:)) ?? []
    }

    private func lacksOutputs(_ entry: LedgerEntry) throws -> Bool {
        try entry.result.flatMap { try results.result($0) }?.outputs.contains {
            try formats.contains($0.format) && !root.appending($0.name).isPresent()
        } ?? true
    }

    func plan(for document: ProbedInput) throws -> Plan {
        try checkStillThere()
        try privacy.cover(document)
        let request = document.request
        if try isOwnOutput(document) {
            try note(.output, reason: "", place: nil, for: request)
            return Plan(formats: [], verdict: .passOver)
        }
        let stored = try storedResult(of: document)
        // Only a document with no result under its own name can have had another name.
        let copiesOfNew = stored == nil ? try copies.known(about: document) : nil
        let earlier = try relocatedResult(of: document, stored: stored, copies: copiesOfNew) ?? stored
        let entry = try ledger.entry(for: request)
        if batch.redo.contains(.finished) { return Plan(formats: formats, earlier: earlier) }
        if earlier == nil, let whole = try resultBeingCleared(of: document, entry: entry) {
            return Plan(formats: [], earlier: whole, standing: manifest(of: whole, except: []), verdict: .settled)
        }
        guard let earlier, isUsable(earlier), earlier.fits(document) else {
            let known = try copiesOfNew ?? copies.known(about: document)
            let twin = batch.output.isInPlace ? try known.ids.first.flatMap { try results.result($0) } : nil
            return try Plan(
                formats: formats, earlier: earlier, reused: known.reusable.flatMap { try results.result($0) },
                twin: twin)
        }
        return try plan(for: request, finishedAs: earlier, entry: entry)
    }

    /// The result under the document's present name, once what a dead run left of it has been finished.
    private func storedResult(of document: ProbedInput) throws -> StoredResult? {
        let id = StoredResult.id(sha256: document.sha256, stem: document.request.stem)
        try Relocation(folder: self).resume(id, for: document.request)
        if batch.output.isInPlace, let pending = try results.result(id, .pending),
            pending.parts[0].sha256 != document.sha256
        {
            // The run died just after this file had taken its input's place.
            try confirm(pending, after: pending.replaces.flatMap { try results.result($0) })
        }
        return try results.result(id)
    }

    /// Has the result that the document had at another path follow it. Nil if it has not been renamed.
    private func relocatedResult(of document: ProbedInput, stored: StoredResult?, copies known: Copies.Known?) throws
        -> StoredResult?
    {
        guard !document.request.isStream else { return nil }
        let former =
            try stored.flatMap { try copies.stray($0, like: document)?.id }
            ?? known.flatMap { copies.takeFormerSelf(of: document, from: $0, ignoringTimes: batch.output.isInPlace) }
        guard let former else { return nil }
        let relocation = Relocation(folder: self)
        if batch.output.isInPlace, let last = try ledger.entry(for: document.request)?.result, last != former {
            try relocation.noteOverwritten(last, by: document.request)
        }
        return try relocation.move(former, to: document)
    }

    private func plan(for request: Input, finishedAs earlier: StoredResult, entry: LedgerEntry?) throws -> Plan {
        // A rebuilt ledger has no stamps. To it, a file that it knows by content is the one that it knew.
        let hasSameStamp = try entry?.stamp?.isSameDrop(as: request.stamp) {
            try Mount.holding(request.key)?.keepsInodes != false
        }
        let isSameDrop = entry?.state == .done && hasSameStamp != false
        let restores = !isSameDrop || batch.redo.contains(.missing)
        let wanted = try formats.filter { format in
            guard earlier.formats.contains(format) else { return true }
            let outputs = earlier.outputs.filter { $0.format == format }
            // An original goes only while its outputs are there as they were written.
            if removesOriginals { return try !outputs.allSatisfy(isIntact) }
            return try restores && outputs.contains { try !root.appending($0.name).isPresent() }
        }
        if earlier.replacedInput, wanted.contains(where: \.isImage) { return Plan(formats: formats, earlier: earlier) }
        let standing = manifest(of: earlier, except: wanted)
        guard wanted.isEmpty, entry?.result == earlier.id else {
            return Plan(formats: wanted, earlier: earlier, reused: earlier, standing: standing)
        }
        try ledger.set(LedgerEntry(earlier, stamp: request.stamp), for: request)
        return Plan(formats: [], earlier: earlier, standing: standing, verdict: .settled)
    }

    private func manifest(of result: StoredResult, except remade: [OutputFormat]) -> Manifest? {
        removesOriginals ? Manifest(result, formats: formats.filter { !remade.contains($0) }, in: root) : nil
    }

    private func isUsable(_ result: StoredResult) -> Bool {
        result.failedPages.isEmpty && (result.hasAllPages || batch.pipeline.originals.done != .delete)
    }

    /// The merged document whose last files these are, if a run died while it was removing its originals.
    private func resultBeingCleared(of document: ProbedInput, entry: LedgerEntry?) throws -> StoredResult? {
        guard document.request.isMerged, removesOriginals, entry?.state == .done,
            let whole = try entry?.result.flatMap({ try results.result($0) }),
            isUsable(whole), whole.parts.suffix(document.parts.count).map(\.sha256) == document.parts.map(\.sha256),
            Set(whole.formats).isSuperset(of: formats), try whole.outputs.allSatisfy(isIntact)
        else { return nil }
        return whole
    }
}
