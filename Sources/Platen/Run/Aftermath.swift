import PlatenCore
import PlatenSystem

/// All that follows a document's export or its failure: publication, the ledger, its originals and its hooks.
/// Every method waits on disks.
struct Aftermath: Sendable {
    let request: Request
    let destination: any Destination
    let batch: Batch
    let tracker: Tracker

    private var originals: Pipeline.Originals { request.isStream ? Pipeline().originals : batch.pipeline.originals }

    func checkUnchanged(orElse cleanUp: () throws -> Void = {}) throws {
        guard try request.refreshed()?.stamp != request.stamp else { return }
        try cleanUp()
        throw InputChanged()
    }

    func finish(
        _ export: Export, of document: Document, plan: Plan, spool: Spool, start: ContinuousClock.Instant,
        session: ProgressSession, cancellation: Cancellation
    ) throws {
        try checkUnchanged()
        let isWhole = export.failedPages.isEmpty
        // Publication moves the result files away.
        let copies = export.documents.indices.map { spool.folder.appending("for-hook-\($0)") }
        if batch.pipeline.hooks != Pipeline().hooks {
            for (staged, copy) in zip(export.documents, copies) { try staged.resultFile.copy(to: copy) }
        }
        var calls: [HookQueue.Call?] = []
        let outputs = try destination.publish(export, of: document, plan: plan, spool: spool) { outputs in
            calls = try zip(outputs, copies).map { paths, copy in
                try destination.hooks.enqueue(
                    isFailure: !isWhole, paths: [request.key] + paths.map(\.resolved),
                    id: document.sha256 + "\(copy.name)"
                ) {
                    try copy.move(to: $0, replacing: true)
                }
            }
        }
        try spool.folder.remove()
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
    func leaveAsItIs(_ document: Document, result: StoredResult?) throws {
        tracker.count { summary in
            summary.skipped += 1
            if result?.settingsHash != batch.pipeline.settingsHash { summary.outdated += 1 }
        }
        try disposeOfOriginals(of: document)
    }

    private func disposeOfOriginals(of document: Document) throws {
        guard originals.done != .keep else { return }
        for (input, part) in zip(request.inputs, document.parts) {
            do {
                try originals.done.apply(to: input, sha256: part.sha256)
            } catch let error as SystemError {
                throw PlatenError(
                    .environment, path: input.path, "the original stays (\(error.platenError.path ?? ""): \(error))",
                    remedy: error.platenError.remedy)
            }
        }
        try destination.note(.gone, reason: "", place: nil, for: request)
    }

    /// Decides whose fault an error is, and records it if it is the file's. Throws if it must stop the run.
    func fail(with thrown: any Error, isPatient: Bool, session: ProgressSession, cancellation: Cancellation) throws
        -> DocumentRunner.Outcome
    {
        // Whatever went wrong with a file that was changing says nothing about the file.
        if thrown is InputChanged || (try? request.refreshed()?.stamp != request.stamp) == true { return .changed }
        var error = PlatenError.wrapping(thrown)
        if let failure = thrown as? JobFailure {
            error = PlatenError(
                .input, "it cannot be processed, because \(failure)",
                remedy: "open it and save it anew, or raise the limit")
        }
        let input = request.inputs.first { $0.path == error.path }
        guard error.kind == .input || input != nil else { throw error }
        let isUnreadable = input.map { !$0.path.isReadable && $0.path.exists } ?? false
        if isUnreadable { error = PlatenError(.input, error.cause, remedy: "check its permissions") }
        error.path = input?.shown ?? request.shown

        if isPatient, error.mayBeUnfinished {
            try destination.note(.waiting, reason: error.cause, place: nil, for: request)
            tracker.report(.waiting(request.shown, reason: error.cause))
            return .unfinished
        }
        session.fail(error.cause)
        tracker.fail(error)
        guard error.kind == .input else { return .postponed }
        try record(
            error, culprit: request.isMerged ? input : request.inputs.first, isUnreadable: isUnreadable,
            cancellation: cancellation)
        return .settled
    }

    private func record(_ error: PlatenError, culprit: Request.Input?, isUnreadable: Bool, cancellation: Cancellation)
        throws
    {
        struct Notice: Encodable {
            let schema = 1
            let source: [String: String]
            let error: String
        }
        let reason = (request.isMerged ? "\(error.path?.name ?? ""): " : "") + "\(error.cause); \(error.remedy)"
        // Without one of its files, the rest of a merged folder would pass for the whole document.
        let place =
            try? request.isMerged || isUnreadable
            ? nil : culprit.flatMap { try originals.failed.apply(to: $0, sha256: nil) }
        let call = try destination.hooks.enqueue(isFailure: true, paths: [place ?? request.key], id: reason) {
            try $0.write(JSON.line(Notice(source: ["path": "\(request.shown)"], error: reason)))
        }
        try destination.note(isUnreadable ? .unreadable : .failed, reason: reason, place: place, for: request)
        try run(call, cancellation: cancellation)
    }

    private func run(_ call: HookQueue.Call?, cancellation: Cancellation) throws {
        if let call, let error = try destination.hooks.run(call, cancellation: cancellation) { tracker.fail(error) }
    }
}
