/// Work that the ledger would otherwise pass over.
@nonexhaustive
public enum RedoScope: Sendable {
    /// Everything, from the first reading on.
    case finished
    /// Files and pages that failed, and hooks that were given up.
    case failed
    /// Outputs that have been taken away.
    case missing
    /// Documents that were made with other settings, and nothing else: no new input is read, and no original is moved.
    /// They are also looked for in the folder of `originals.done`. It goes with no other scope.
    case outdated
}
