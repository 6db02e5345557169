import PlatenCore
import PlatenSystem

extension OutputFolder {
    /// Those that each document has a file of. The table is one for the whole folder.
    private var formats: [OutputFormat] { batch.pipeline.export.formats.filter { $0 != .csv } }
    private var removesOriginals: Bool { batch.pipeline.originals.done != .keep }

    /// Decides from the ledger and the files' stamps alone. No content is read.
    func triage(_ requests: [Request], redo: Set<Batch.Redo>) throws -> [Triage] {
        try zip(requests, ledger.entries(for: requests)).map { request, entry in
            if !request.wasNamed || batch.output.isInPlace, let name = request.key.relative(to: root),
                try ledger.hasOutput(named: name)
            {
                return .passOver
            }
            guard let entry, entry.stamp == request.stamp else { return .work }
            switch entry.state {
            case .waiting:
                return .waiting(since: entry.updated)
            case .failed, .unreadable:
                let isMended = entry.state == .unreadable && request.inputs.allSatisfy(\.path.isReadable)
                return isMended || !redo.isDisjoint(with: [.failed, .finished]) ? .work : .passOver
            case .done, .gone:
                let needsWork =
                    try redo.contains(.finished) || removesOriginals || !entry.formats.isSuperset(of: formats)
                    || (redo.contains(.missing) && lacksOutputs(entry))
                return needsWork ? .work : .finished(isOutdated: entry.settingsHash != settingsHash)
            }
        }
    }

    private func lacksOutputs(_ entry: LedgerEntry) throws -> Bool {
        try entry.result.flatMap(results.result)?.outputs.contains {
            formats.contains($0.format) && !root.appending($0.name).exists
        } ?? true
    }

    func plan(for document: Document) throws -> Plan {
        try checkStillThere()
        let request = document.request
        let entry = try ledger.entry(for: request)
        let earlier = try results.result(StoredResult.id(sha256: document.sha256, stem: request.stem))
        if batch.redo.contains(.finished) { return Plan(formats: formats, earlier: earlier) }
        if earlier == nil, let whole = try resultBeingCleared(of: document, entry: entry) {
            return Plan(formats: [], earlier: whole, isSettled: true)
        }
        guard let earlier, isUsable(earlier) else {
            let reading = batch.pipeline.readingHash
            let copy = try results.firstResult(sha256: document.sha256) {
                $0.readingHash == reading && !$0.replacedInput
            }
            return Plan(formats: formats, earlier: earlier, reused: copy)
        }

        // A rebuilt ledger has no stamps. To it, a file that it knows by content is the one that it knew.
        let isSameDrop = entry?.state == .done && entry?.stamp?.isSameDrop(as: request.stamp) ?? true
        let restores = !isSameDrop || batch.redo.contains(.missing)
        let wanted = try formats.filter { format in
            guard earlier.formats.contains(format) else { return true }
            let outputs = earlier.outputs.filter { $0.format == format }
            // An original goes only while its outputs are there as they were written.
            if removesOriginals { return try !outputs.allSatisfy(isIntact) }
            return restores && outputs.contains { !root.appending($0.name).exists }
        }
        if earlier.replacedInput, wanted.contains(where: \.isImage) { return Plan(formats: formats, earlier: earlier) }
        guard wanted.isEmpty, entry?.result == earlier.id else {
            return Plan(formats: wanted, earlier: earlier, reused: earlier)
        }
        try ledger.set(LedgerEntry(earlier, stamp: request.stamp), for: request)
        return Plan(formats: [], earlier: earlier, isSettled: true)
    }

    private func isUsable(_ result: StoredResult) -> Bool {
        result.failedPages.isEmpty && (result.hasAllPages || batch.pipeline.originals.done != .delete)
    }

    /// The merged document to which all these files belong, if a run died while it was removing its originals.
    private func resultBeingCleared(of document: Document, entry: LedgerEntry?) throws -> StoredResult? {
        guard document.request.isMerged, removesOriginals, entry?.state == .done,
            let whole = try entry?.result.flatMap(results.result),
            isUsable(whole), Set(whole.parts.map(\.sha256)).isSuperset(of: document.parts.map(\.sha256)),
            Set(whole.formats).isSuperset(of: formats), try whole.outputs.allSatisfy(isIntact)
        else { return nil }
        return whole
    }
}
