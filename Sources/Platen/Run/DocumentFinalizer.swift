import PlatenCore
import PlatenSystem

/// All that follows a document's export or its failure: publication, the ledger, its originals and its hooks.
/// Every method waits on disks.
struct DocumentFinalizer: Sendable {
    let request: Input
    let destination: any Destination
    let batch: Batch
    let tracker: RunTracker

    var originals: OriginalsSettings { request.isStream ? Pipeline().originals : batch.pipeline.originals }

    func finish(
        _ export: StagedOutputs, of document: ProbedInput, plan: Plan, spool: Spool, start: ContinuousClock.Instant,
        session: ProgressSession, cancellation: Cancellation
    ) throws {
        try document.checkUnchanged()
        let isWhole = export.failedPages.isEmpty
        // Publication moves the result files away.
        let copies = export.documents.indices.map { spool.folder.appending("for-hook-\($0)") }
        if !batch.pipeline.hooks.isEmpty {
            for (staged, copy) in zip(export.documents, copies) { try staged.resultFile.copy(to: copy) }
        }
        var calls: [HookQueue.Call?] = []
        let outputs = try destination.publish(export, of: document, plan: plan, spool: spool) { outputs in
            calls = try zip(outputs, copies).map { paths, copy in
                try destination.hooks.enqueue(
                    isFailure: !isWhole, paths: [request.key] + paths.map { try $0.resolved() },
                    id: document.sha256 + "\(copy.name)"
                ) {
                    try copy.move(to: $0, replacing: true)
                }
            }
        }
        try spool.folder.remove()
        destination.warnings.report(to: tracker)
        tracker.count { summary in
            summary.pages += export.documents.reduce(0) { $0 + $1.volume.slots.count }
            if isWhole { summary.done += export.documents.count } else { summary.failed += 1 }
        }
        for (volume, paths) in zip(export.documents.map(\.volume), outputs) {
            let report = DocumentReport(
                source: request.shown, outputs: paths, pageCount: volume.slots.count, type: volume.summary.type,
                confidence: volume.summary.confidence,
                warnings: volume.summary.warnings.filter { !$0.contains(SpooledPage.noText) },
                duration: .now - start)
            tracker.report(.finished(report))
        }
        for failure in export.failedPages {
            tracker.report(
                .failed(
                    PlatenError(
                        .input, path: request.shown, failure,
                        remedy: "raise the limit if it is one, and run with --retry-failed")))
        }
        if let failure = export.failedPages.first { session.fail(failure) } else { session.complete() }
        let disposal = Result { if isWhole { try disposeOfOriginals(of: document) } }
        for call in calls { try run(call, cancellation: cancellation) }
        try disposal.get()
    }

    /// For a document that is finished already.
    func leaveAsItIs(_ document: ProbedInput, result: StoredResult?) throws {
        try disposeOfOriginals(of: document)
        tracker.count { summary in
            summary.skipped += 1
            if result?.settingsHash != batch.pipeline.settingsHash { summary.outdated += 1 }
        }
    }

    private func disposeOfOriginals(of document: ProbedInput) throws {
        guard originals.done != .keep else { return }
        try document.checkContent()
        try destination.checkStillThere()
        try document.checkAtRest()
        for (input, part) in zip(request.inputs, document.parts) {
            guard try input.isUnchanged(sha256: part.sha256) else { throw InputChanged() }
            try dispose(of: input, originals.done)
        }
        try destination.note(.gone, reason: "", place: nil, for: request)
    }

    /// Returns where the file is now, if it was moved.
    @discardableResult
    func dispose(of input: FoundFile, _ disposal: Disposal) throws -> FilePath? {
        do {
            return try batch.apply(disposal, to: input)
        } catch let error as SystemError {
            let remedy = error.isDenial ? "check the permissions of both folders" : error.platenError.remedy
            throw PlatenError(
                .environment, path: input.path, "the original stays (\(error.path ?? ""): \(error))",
                remedy: disposal.folder == nil ? error.platenError.remedy : remedy)
        }
    }

    func run(_ call: HookQueue.Call?, cancellation: Cancellation) throws {
        if let call, let error = try destination.hooks.run(call, cancellation: cancellation) { tracker.fail(error) }
    }
}
