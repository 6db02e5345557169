package import PlatenModel

/// What a first look at the ledger says about an input.
package enum Triage: Equatable {
    case work
    case finished(isOutdated: Bool)
    case failedBefore
    /// It is one of platen's own outputs.
    case passOver
    /// It has been left to wait, unchanged, since this time.
    case waiting(since: Int)
}

/// Where outputs go. Every method may wait on a disk.
package protocol Destination: AnyObject, Sendable {
    var hooks: HookQueue { get }
    var warnings: Warnings { get }
    /// Where spools are made.
    var workFolder: FilePath { get }

    func triage(_ inputs: [Input], redo: Set<RedoScope>) throws -> [Triage]
    func plan(for probed: ProbedInput) throws -> Plan
    /// Fills the spool with the pages that the plan reuses.
    func restorePages(_ plan: Plan, into spool: Spool) throws
    /// Gives the outputs their names and sees them safely to disk. Returns the paths for each document.
    ///
    /// - Parameter beforeRecording: Called with those paths before the input counts as done.
    func publish(
        _ staged: StagedOutputs, of probed: ProbedInput, plan: Plan, spool: Spool,
        beforeRecording: ([[FilePath]]) throws -> Void
    ) throws -> [[FilePath]]
    /// Throws if the place for outputs has been unmounted, removed or replaced.
    func checkStillThere() throws
    /// Whether a fault at this path leaves other inputs a chance.
    func survivesFault(at path: FilePath) -> Bool
    /// Records what has become of an input's files. `place` is where they have been moved.
    func note(_ state: LedgerEntry.State, reason: String, place: FilePath?, for input: Input) throws

    /// Records a failure that the next run is to look at again if the limits or the passwords have changed.
    func noteRefusedBySettings(reason: String, place: FilePath?, for input: Input) throws
}
