import PlatenModel
import PlatenStore
import PlatenSystem

/// Decides which of a run's inputs need work now, and counts the others. It waits on disks.
struct InputSelector: Sendable {
    let batch: Batch
    let tracker: RunTracker

    /// A file that is moved or deleted afterwards had better be whole.
    private static let settleBeforeDisposal = Duration.seconds(30)

    func select(_ inputs: [Input], for destination: any Destination) throws -> [Input] {
        guard !inputs.isEmpty else { return [] }
        let selected =
            if batch.redo.contains(.outdated), let folder = destination as? OutputFolder {
                try folder.outdated(among: inputs)
            } else {
                try due(among: inputs, for: destination)
            }
        guard batch.isDryRun else {
            tracker.expect(selected)
            return selected
        }
        tracker.count { $0.planned += selected.count }
        if !selected.isEmpty { tracker.report(destination.warnings) }
        for input in selected { tracker.report(.planned(input.shownNow)) }
        return []
    }

    private func due(among inputs: [Input], for destination: any Destination) throws -> [Input] {
        try zip(inputs, destination.triage(inputs, redo: batch.redo)).compactMap { input, triage in
            switch triage {
            case .work:
                return try ifReady(input, firstSeen: nil, in: destination)
            case .waiting(let since):
                return try ifReady(input, firstSeen: since, in: destination)
            case .finished(let isOutdated):
                if isOutdated { tracker.report(destination.warnings) }
                tracker.countSkipped(isOutdated: isOutdated)
            case .failedBefore:
                tracker.count { $0.failedBefore += 1 }
            case .passOver:
                break
            }
            return nil
        }
    }

    private func ifReady(_ input: Input, firstSeen: Int?, in destination: any Destination) throws -> Input? {
        guard let reason = reasonToWait(for: input, firstSeen: firstSeen) else { return input }
        try leave(input, reason: reason, isNoted: firstSeen != nil, in: destination)
        return nil
    }

    func reasonToWait(for input: Input, firstSeen: Int?) -> String? {
        guard hasRested(input, firstSeen: firstSeen) else { return "it has only just changed" }
        // A program that names a file may well hold it open itself, and means it as it is.
        let isAtRisk = batch.pipeline.disposesOfOriginals || batch.output.isInPlace
        guard !input.isStream, isAtRisk || !input.wasNamed else { return nil }
        // An error of the disk is for the reading to report.
        return (try? input.isOpenForWriting()) == true ? Input.openForWriting : nil
    }

    /// A time in the future says nothing, and then the file's age is counted from when it arrived or was first seen.
    private func hasRested(_ input: Input, firstSeen: Int?) -> Bool {
        let settle = batch.settle ?? (batch.pipeline.disposesOfOriginals ? Self.settleBeforeDisposal : .zero)
        let now = Host.nanosecondsSince1970
        let since = min(input.stamp.modified <= now ? input.stamp.modified : input.changed, firstSeen ?? now)
        return input.isStream || (Double(now) - Double(since)) / 1e9 >= settle.seconds
    }

    func leave(_ input: Input, reason: String, isNoted: Bool, in destination: any Destination) throws {
        if !isNoted { try destination.note(.waiting, reason: reason, place: nil, for: input) }
        tracker.count { summary in
            summary.waiting += 1
            if !isNoted { summary.hasLeftSomethingNew = true }
        }
        tracker.report(.waiting(input.shown, reason: reason))
    }
}
