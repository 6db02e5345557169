import PlatenModel
import PlatenStore
import PlatenSystem

/// All that follows an input's export or its failure: publication, the ledger, its originals and its hooks.
/// Every method waits on disks.
struct DocumentFinalizer: Sendable {
    /// An input's documents, once their outputs have their names.
    struct Published: Sendable {
        let staged: StagedOutputs
        /// For each document.
        let outputs: [[FilePath]]
        let hookCalls: [HookQueue.Call]
    }

    let input: Input
    let destination: any Destination
    let options: StoreOptions
    let tracker: RunTracker
    let session: ProgressSession
    /// Set for a member of a container.
    let memberFailures: MemberFailures?
    let start = ContinuousClock.now

    /// Standard input has no original to move or delete.
    var originals: OriginalsSettings { input.isStream ? OriginalsSettings() : options.originals }

    func publish(_ staged: StagedOutputs, of probed: ProbedInput, plan: Plan, spool: Spool) throws -> Published {
        try probed.checkUnchanged()
        // Publication moves the result files away.
        let copies = staged.documents.indices.map { spool.folder.appending("for-hook-\($0)") }
        if !options.hooks.isEmpty {
            for (document, copy) in zip(staged.documents, copies) { try document.resultFile.copy(to: copy) }
        }
        var calls: [HookQueue.Call] = []
        let outputs = try destination.publish(staged, of: probed, plan: plan, spool: spool) { outputs in
            calls = try zip(outputs, copies).compactMap { paths, copy in
                try destination.hooks.enqueue(
                    isFailure: !staged.failedPages.isEmpty,
                    paths: [input.key.withoutMember] + paths.map { try $0.resolved() },
                    id: probed.sha256 + "\(copy.name)\(input.key.member ?? "")"
                ) {
                    try copy.move(to: $0, replacing: true)
                }
            }
        }
        try spool.folder.remove()
        return Published(staged: staged, outputs: outputs, hookCalls: calls)
    }

    func finish(_ published: Published, of probed: ProbedInput, cancellation: Cancellation) throws {
        report(published)
        // The hooks are called even if the originals cannot be moved.
        let disposal = Result { if published.staged.failedPages.isEmpty { try disposeOfOriginals(of: probed) } }
        for call in published.hookCalls { try run(call, cancellation: cancellation) }
        try disposal.get()
    }

    /// For an input that is finished already.
    func leaveAsItIs(_ probed: ProbedInput, result: StoredResult?) throws {
        try disposeOfOriginals(of: probed)
        tracker.countSkipped(isOutdated: result?.settingsHash != options.settingsHash)
    }

    private func report(_ published: Published) {
        let documents = published.staged.documents.map(\.document)
        let failedPages = published.staged.failedPages
        tracker.report(destination.warnings)
        tracker.count { summary in
            summary.pages += documents.reduce(0) { $0 + $1.slots.count }
            guard failedPages.isEmpty else { return summary.failed += 1 }
            summary.done += documents.count
            summary.toReview += documents.count { !$0.summary.review.isEmpty }
        }
        for (made, paths) in zip(published.staged.documents, published.outputs) {
            let summary = made.document.summary
            let report = DocumentReport(
                source: input.shown, outputs: paths, pageCount: made.document.slots.count, type: summary.type,
                confidence: summary.confidence, warnings: summary.warnings.filter { !made.failures.contains($0) },
                review: summary.review, duration: .now - start)
            tracker.report(.finished(report))
        }
        for failure in failedPages {
            let remedy = "raise any limit that it passed, and run with --retry-failed"
            let error = PlatenError(.input, path: input.shown, failure, remedy: remedy)
            tracker.report(.failed(error))
            memberFailures?.add(error)
        }
        if let failure = failedPages.first { session.fail(failure) } else { session.complete() }
    }

    /// A member's original is its container, which goes only once all its members are done.
    func disposeOfOriginals(of probed: ProbedInput) throws {
        guard originals.done != .keep, !input.isMember else { return }
        try probed.checkContent()
        try destination.checkStillThere()
        try probed.checkAtRest()
        for (file, probedFile) in zip(input.files, probed.files) {
            guard try file.isUnchanged(sha256: probedFile.sha256) else { throw InputChanged() }
            try dispose(of: file, originals.done)
        }
        try destination.note(.gone, reason: "", place: nil, for: input)
    }

    /// Returns where the file is now, if it was moved.
    @discardableResult
    func dispose(of file: FoundFile, _ disposal: Disposal) throws -> FilePath? {
        do {
            return try options.apply(disposal, to: file)
        } catch let error as SystemError {
            let remedy = error.isDenial ? "check the permissions of both folders" : error.platenError.remedy
            throw PlatenError(
                .environment, path: file.path, "the original stays (\(error.path ?? ""): \(error))",
                remedy: disposal.folder == nil ? error.platenError.remedy : remedy)
        }
    }

    func run(_ call: HookQueue.Call?, cancellation: Cancellation) throws {
        if let call, let error = try destination.hooks.run(call, cancellation: cancellation) { tracker.fail(error) }
    }
}
