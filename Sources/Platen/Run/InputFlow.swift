import PlatenCore
import PlatenNative
import PlatenSystem

/// Takes documents from their files to their outputs: survey, plan, pages, export, publication, originals, hooks.
struct InputFlow: Sendable {
    enum Outcome: Sendable {
        case settled
        /// The input changed or vanished while it was in work, and nothing was kept of the attempt.
        case changed
        /// The input seems not to be whole yet.
        case unfinished
        /// It has too many pages to be taken out of turn.
        case tooLong
        /// A fault of the machine concerns this file alone.
        case postponed
    }

    let batch: Batch
    let pool: WorkerPool
    let tracker: RunTracker
    private let assistant: Assistant?
    /// Copies wait for each other, so that only the first is read.
    private let contents = KeyedLock()

    /// The most pages that a document may have to be taken out of turn.
    private static let expressPages = 8

    /// A few more than there are workers keep those busy while others are being published, or wait for a model.
    var documentsAtOnce: Int { batch.jobs + (assistant == nil ? 2 : 18) }

    init(_ batch: Batch, tracker: RunTracker) throws {
        assistant = batch.pipeline.assist.isOn ? try Assistant(batch.pipeline.assist) : nil
        self.batch = batch
        self.tracker = tracker
        pool = WorkerPool(size: batch.jobs, workers: batch.workers)
    }

    /// Throws only what must stop the whole run.
    ///
    /// - Parameters:
    ///   - isExpress: Whether it goes before other documents.
    ///   - isPatient: Whether a file that is cut off is left to wait for its rest.
    ///   - readAhead: Holds pages of it that have been read already.
    func process(
        _ request: Input, to destination: any Destination, isExpress: Bool = false, isPatient: Bool = false,
        readAhead: Spool? = nil
    )
        async throws -> Outcome
    {
        var progress = InputProgress(request, tracker: tracker)
        defer { progress.end() }
        do {
            let start = ContinuousClock.now
            let document = try await survey(request)
            if isExpress, document.pageCount > Self.expressPages { return .tooLong }
            try await contents.holding(document.sha256) {
                try await make(
                    document, to: destination, isUrgent: isExpress, readAhead: readAhead, start: start,
                    progress: &progress)
            }
            return .settled
        } catch {
            try Task.checkCancellation()
            let finalizer = DocumentFinalizer(
                request: request, destination: destination, batch: batch, tracker: tracker)
            let session = progress.session
            return try await blocking {
                try finalizer.fail(with: error, isPatient: isPatient, session: session, cancellation: $0)
            }
        }
    }

    /// Makes the calls of hooks that failed or were cut short before.
    func call(_ calls: [HookQueue.Call], of folder: OutputFolder) async throws {
        try await blocking { cancellation in
            for call in calls {
                if let error = try folder.hooks.run(call, cancellation: cancellation) { tracker.fail(error) }
            }
        }
    }

    private func survey(_ request: Input) async throws -> ProbedInput {
        var parts: [ProbedFile] = []
        for input in request.inputs {
            do {
                parts.append(
                    try await pool.perform(ProbeJob(path: input.path, pipeline: batch.pipeline), isUrgent: true))
            } catch let error as PlatenError {
                throw error.about(input.path)
            }
        }
        if parts.count > 1,
            let part = parts.first(where: { $0.traits.isEncrypted || $0.traits.reasonToKeepBytes != nil })
        {
            let reason = part.traits.reasonToKeepBytes ?? "it is encrypted"
            throw PlatenError(
                .input, path: part.path, "it cannot be merged, because \(reason)",
                remedy: "move it to a folder of its own")
        }
        let document = ProbedInput(request, parts: parts)
        try batch.pipeline.limits.admit(pageCount: document.pageCount)
        try batch.pipeline.ingest.checkCollation(ofSides: document.pageCount)
        return document
    }

    private func make(
        _ surveyed: ProbedInput, to destination: any Destination, isUrgent: Bool, readAhead: Spool?,
        start: ContinuousClock.Instant,
        progress: inout InputProgress
    ) async throws {
        let finalizer = DocumentFinalizer(
            request: surveyed.request, destination: destination, batch: batch, tracker: tracker)
        let plan = try await blocking { _ in
            try surveyed.checkUnchanged()
            return try destination.plan(for: surveyed)
        }
        if plan.verdict == .passOver { return progress.session.complete() }
        destination.warnings.report(to: tracker)
        if plan.verdict == .settled {
            if let standing = plan.standing { try await verify(surveyed, against: standing) }
            try await blocking { _ in try finalizer.leaveAsItIs(surveyed, result: plan.earlier) }
            return progress.session.complete()
        }
        let trial = trial(for: surveyed, plan: plan)
        let (document, pipeline) = try adapt(surveyed, to: plan, trial: trial)
        // Stored pages may have been read with other settings, and must not be resumed as if they had not.
        let origin = pipeline.settingsHash + (plan.reused == nil ? "" : "-stored")
        let spool = Spool(folder: destination.workFolder.appending("\(document.sha256.prefix(32))-\(origin)"))
        progress.start(pages: document.pageCount)
        do {
            try await blocking { _ in
                if let readAhead, trial == nil, try !spool.folder.isPresent() {
                    try readAhead.folder.rename(to: spool.folder)
                }
                try spool.prepare()
                try destination.restorePages(plan, into: spool)
            }
            let reading = try await PageScheduler(
                document: document, spool: spool, pipeline: pipeline, pool: pool, isUrgent: isUrgent,
                takesExistingText: plan.reused == nil
            )
            .run(progress: &progress)
            progress.session.update(phase: .completing, step: "writing")
            let job = exportJob(for: document, plan: plan, spool: spool, pipeline: pipeline, trial: trial)
            var export = try await pool.perform(consulting(job), isUrgent: true)
            export.effort += reading
            if givesUp(document, for: export, plan: plan) {
                try await verify(document, against: Manifest(export, of: document.parts, beside: plan.standing))
            }
            let session = progress.session
            try await blocking { [export] cancellation in
                try finalizer.finish(
                    export, of: document, plan: plan, spool: spool, start: start, session: session,
                    cancellation: cancellation)
            }
        } catch {
            // The pages are kept only for the same file's next attempt, and never on a disk that is full.
            let isKept = Task.isCancelled
            try? await blocking { _ in
                if !isKept || (try? document.checkUnchanged()) == nil { try spool.folder.remove() }
            }
            throw error
        }
    }

    /// Whether the document's files are about to be moved, deleted or replaced.
    private func givesUp(_ document: ProbedInput, for export: StagedOutputs, plan: Plan) -> Bool {
        if batch.replacesInput(of: document) { return plan.formats.contains(.pdf) }
        return batch.pipeline.originals.done != .keep && !document.request.isStream && export.failedPages.isEmpty
    }

    /// New outputs are checked before they get their names, since another program may take them away at once.
    private func verify(_ document: ProbedInput, against manifest: Manifest) async throws {
        let isFinal = batch.pipeline.originals.done.folder == nil
        let job = VerifyJob(originals: document.parts, manifest: manifest, isFinal: isFinal, pipeline: batch.pipeline)
        let faults: [String]
        do {
            faults = try await pool.perform(job, isUrgent: true)
        } catch let failure as JobFailure {
            faults = ["its outputs cannot be checked, as \(failure)"]
        }
        guard let fault = faults.first else { return }
        throw PlatenError(
            .environment, path: document.parts[0].path, "the original stays, because \(fault)",
            remedy: "check the disks, and if it happens again make the outputs anew with --force")
    }

    /// Stored pages belong to the trial that they were read in.
    private func trial(for document: ProbedInput, plan: Plan) -> Trial? {
        guard let reused = plan.reused else { return batch.pipeline.trials.trial(for: document.sha256, on: .today) }
        return batch.pipeline.trials.first { $0.name == reused.documents[0].volume.summary.trial }
    }

    /// The job with the answers of language models, for which no worker waits.
    private func consulting(_ job: ExportJob) async throws -> ExportJob {
        guard let assistant, job.known == nil else { return job }
        let questions = try await pool.perform(QuestionJob(export: job), isUrgent: true)
        var job = job
        job.answers = try await blocking { cancellation in
            try questions.map { try $0.map { try assistant.ask($0, cancellation: cancellation) } ?? Assistant.Answer() }
        }
        return job
    }

    private func adapt(_ surveyed: ProbedInput, to plan: Plan, trial: Trial?) throws -> (ProbedInput, Pipeline) {
        var (document, pipeline) = (surveyed, try trial.map(batch.pipeline.applying) ?? batch.pipeline)
        pipeline.export.formats = plan.formats
        if let reused = plan.reused, reused.parts.count == document.parts.count {
            for (index, part) in reused.parts.enumerated() { document.parts[index].indices = part.indices }
        }
        // The result describes the page as the output shows it, and this output is the input.
        if document.parts.contains(where: { $0.traits.reasonToKeepBytes != nil }) {
            (pipeline.enhance.rotate, pipeline.enhance.deskew, pipeline.export.images) = (false, false, .original)
            (pipeline.enhance.crop, pipeline.enhance.splitSpreads, pipeline.enhance.dropBlank) = (false, false, false)
            (pipeline.ingest.collate, pipeline.ingest.split) = (false, .none)
        }
        return (document, pipeline)
    }

    private func exportJob(for document: ProbedInput, plan: Plan, spool: Spool, pipeline: Pipeline, trial: Trial?)
        -> ExportJob
    {
        let request = document.request
        let kept = plan.kept
        return ExportJob(
            source: kept?.source ?? DocumentResult.Source(path: request.shown.description, sha256: document.sha256),
            parts: document.parts, spool: spool, pipeline: pipeline, modified: request.stamp.modified,
            epoch: Host.variable("SOURCE_DATE_EPOCH").flatMap { Int($0) }, known: kept?.documents.map(\.volume),
            trial: trial?.name)
    }
}
