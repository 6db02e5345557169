import PlatenModel
import PlatenStore

extension InputFlow {
    /// Checks new outputs against their originals, where those are about to be moved, deleted or replaced. That is
    /// done before they get their names, since another program may take them away at once.
    func verify(_ staged: StagedOutputs, of work: Work) async throws {
        guard givesUpOriginals(of: work, for: staged) else { return }
        try await verify(
            work.probed, against: Manifest(staged, of: work.probed.files, beside: work.plan.unchangedOutputs))
    }

    func verify(_ probed: ProbedInput, against manifest: Manifest) async throws {
        let pipeline = processor.batch.pipeline
        let job = VerifyJob(
            originals: probed.files, manifest: manifest, isFinal: pipeline.originals.done.folder == nil,
            pipeline: pipeline)
        let faults: [String]
        do {
            faults = try await pool.perform(job, isUrgent: true)
        } catch let failure as JobFailure {
            faults = ["its outputs cannot be checked, as \(failure)"]
        }
        guard let fault = faults.first else { return }
        throw PlatenError(
            .environment, path: probed.files[0].path, "the original stays, because \(fault)",
            remedy: "check the disks, and if it happens again make the outputs anew with --force")
    }

    private func givesUpOriginals(of work: Work, for staged: StagedOutputs) -> Bool {
        if processor.storeOptions.replacesInput(work.probed) { return work.plan.formats.contains(.pdf) }
        return finalizer.originals.done != .keep && staged.failedPages.isEmpty
    }
}
