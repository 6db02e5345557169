import PlatenCore
import PlatenSystem

/// What the store needs to know about a run.
struct StoreOptions: Sendable {
    /// The files and folders that were given.
    let inputs: [FilePath]
    let isInPlace: Bool
    let isDryRun: Bool
    let shard: Shard
    let redo: Set<RedoScope>
    let export: ExportSettings
    let originals: OriginalsSettings
    let hooks: HookSettings
    /// Whether every page of each file is taken.
    let takesAllPages: Bool
    /// Equal for two runs that find the same words.
    let readingHash: String
    /// Equal for two runs that make the same files.
    let settingsHash: String
    let mounts: MountMemory
    let formatter: any SummaryFormatter

    init(
        inputs: [FilePath], isInPlace: Bool, isDryRun: Bool, shard: Shard, redo: Set<RedoScope>, export: ExportSettings,
        originals: OriginalsSettings, hooks: HookSettings, takesAllPages: Bool, readingHash: String,
        settingsHash: String, mounts: MountMemory, formatter: any SummaryFormatter
    ) {
        self.inputs = inputs
        self.isInPlace = isInPlace
        self.isDryRun = isDryRun
        self.shard = shard
        self.redo = redo
        self.export = export
        self.originals = originals
        self.hooks = hooks
        self.takesAllPages = takesAllPages
        self.readingHash = readingHash
        self.settingsHash = settingsHash
        self.mounts = mounts
        self.formatter = formatter
    }

    /// Whether an input's searchable PDF takes its place.
    func replacesInput(_ probed: ProbedInput) -> Bool { isInPlace && probed.files[0].traits.isPDF }
}

extension OriginalsSettings {
    /// The absolute paths of the folders that originals are moved to.
    func resolvedFolders() throws -> [FilePath] { try [done, failed].compactMap { try $0.folder?.resolved() } }
}
