import PlatenModel
import PlatenSystem

extension StoreOptions {
    /// Throws if the disk of the output, or of a folder for originals, is not mounted.
    ///
    /// - Parameter output: The absolute folder into which outputs go.
    /// - Returns: What a person should know before trusting those disks.
    func checkDisks(output: FilePath) throws -> Warnings {
        let warnings = Warnings(pipelineWarnings)
        for folder in try [output] + originals.resolvedFolders() {
            guard let mount = try mounts.check(folder), !isDryRun else { continue }
            if originals.done != .keep, let warning = try mounts.store(folder) {
                warnings.add(warning, about: folder)
            }
            guard folder == output else { continue }
            if originals.done == .delete, let program = mount.writeBackCache {
                warnings.add(
                    "this \(program) mount uploads files later, so `originals.done: delete` trusts its cache; "
                        + "move the originals to a local folder instead", about: folder)
            }
            if let option = mount.localLockOption {
                warnings.add(
                    "this share is mounted with `\(option)`, so a run on another machine is not kept out", about: folder
                )
            }
        }
        return warnings
    }
}
