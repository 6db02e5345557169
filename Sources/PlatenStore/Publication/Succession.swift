import PlatenModel
import PlatenSystem

extension StoredResult {
    /// Whether this result holds all that an earlier one from the same path did, so that it may take its place.
    ///
    /// A single file must be the same, or have grown. The same pages in other bytes are another input.
    func supersedes(_ old: StoredResult, isMerged: Bool) -> Bool {
        if files.containsAll(old.files) { return true }
        let isLargeEnough = isMerged || fingerprints.count > old.fingerprints.count
        return isLargeEnough && old.hasAllPages && !old.fingerprints.contains("")
            && fingerprints.containsAll(old.fingerprints)
    }
}

extension OutputFolder {
    /// Makes a pending result final, once its outputs have their names.
    ///
    /// - Parameter old: The earlier result. Its outputs go where they are as platen wrote them, and the
    ///   input has no more use for them, as with the parts of an earlier split.
    func confirm(_ result: StoredResult, after old: StoredResult?) throws {
        if let old {
            let names = Set(result.outputs.map(\.name))
            // On a disk that ignores case, such a name is the new output's.
            let aliases = Set(result.outputs.map { $0.name.folded + $0.sha256 })
            for (output, ending) in zip(old.outputs, old.endings)
            where result.formats.contains(output.format) && !names.contains(output.name) {
                let hasOwnName = output.name == old.documents[output.document].stem.extended(by: ending)
                if hasOwnName, !aliases.contains(output.name.folded + output.sha256), try isIntact(output) {
                    try root.appending(output.name).remove()
                }
            }
        }
        if let old, old.id != result.id {
            try ledger.remove(old, withEntry: false)
            try results.remove(old.id)
        }
        try results.confirm(result.id, .pending)
    }
}

extension Array where Element: Hashable {
    /// Each at least as often as it is among `others`.
    fileprivate func containsAll(_ others: [Element]) -> Bool {
        var counts = Dictionary(map { ($0, 1) }, uniquingKeysWith: +)
        for element in others { counts[element, default: 0] -= 1 }
        return counts.values.allSatisfy { $0 >= 0 }
    }
}
