/// Work that the ledger would otherwise pass over.
@nonexhaustive
public enum RedoScope: Sendable {
    /// Everything, from the first reading on.
    case finished
    /// Files and pages that failed.
    case failed
    /// Outputs that have been taken away.
    case missing
}
