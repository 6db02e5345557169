import PlatenModel
import PlatenStore
import PlatenSystem

extension Batch {
    /// The batch that redoes the outdated: it looks among the filed originals too, and leaves every original alone.
    func forOutdated() throws -> Batch {
        guard redo == [.outdated] else {
            throw PlatenError(.usage, "--outdated redoes nothing else", remedy: "give it in a run of its own")
        }
        switch output {
        case .folder(let folder): _ = try StateFolder(existingIn: folder)
        case .inPlace: break
        case .file, .standardOutput:
            throw PlatenError(.usage, "--outdated needs a ledger", remedy: "give `-o` the output folder")
        }
        var batch = self
        batch.pipeline.originals = OriginalsSettings()
        guard !output.isInPlace, let filed = try pipeline.originals.done.folder?.resolved(), try filed.isPresent(),
            try !inputs.contains(where: { try filed.relative(to: $0.resolved()) != nil })
        else { return batch }
        batch.inputs.append(filed)
        return batch
    }
}
