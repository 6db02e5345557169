import PlatenCore
import PlatenSystem

/// One named file, or standard output. There is no ledger.
final class SingleOutput: Destination {
    let hooks: HookQueue
    let warnings: Warnings
    /// Nil for standard output.
    private let file: FilePath?
    private let batch: Batch
    let scratch: TemporaryFolder

    init(_ file: FilePath?, batch: Batch) throws {
        self.file = file
        self.batch = batch
        warnings = try file.map { try batch.checkDisks(output: $0.folder.resolved()) } ?? Warnings()
        scratch = try TemporaryFolder()
        hooks = HookQueue(folder: scratch.path.appending("hooks"), settings: batch.pipeline.hooks)
        guard let file else { return }
        for format in batch.pipeline.export.formats { try checkFree(name(ending: "." + format.suffix, beside: file)) }
        if !batch.isDryRun { try file.folder.makeFolder(durably: true) }
    }

    var workFolder: FilePath { scratch.path }

    private func name(ending: String, beside file: FilePath) -> FilePath {
        ending == ".pdf" ? file : file.withoutSuffix.extended(by: ending)
    }

    private func checkFree(_ path: FilePath) throws {
        guard try path.isPresent() else { return }
        if let identity = try path.statusIfPresent()?.identity,
            try batch.inputs.contains(where: { try $0.statusIfPresent()?.identity == identity })
        {
            throw PlatenError(
                .usage, path: path, "the output would replace its input", remedy: "use --in-place, or another name")
        }
        if !batch.redo.contains(.finished) {
            throw PlatenError(.usage, path: path, "the file exists", remedy: "give --force to replace it")
        }
    }

    func triage(_ requests: [Input], redo: Set<Batch.Redo>) -> [Triage] { requests.map { _ in .work } }

    func plan(for document: ProbedInput) -> Plan { Plan(formats: batch.pipeline.export.formats) }

    func restorePages(_ plan: Plan, into spool: Spool) {}

    func checkStillThere() throws {
        if let file { try batch.mounts.check(file.folder.resolved()) }
    }

    func survivesFault(at path: FilePath) -> Bool { false }

    func note(_ state: LedgerEntry.State, reason: String, place: FilePath?, for request: Input) {}

    func publish(
        _ export: StagedOutputs, of document: ProbedInput, plan: Plan, spool: Spool,
        beforeRecording: ([[FilePath]]) throws -> Void
    ) throws -> [[FilePath]] {
        let files = export.documents[0].files
        guard let file else {
            guard files.count <= 1 else {
                throw PlatenError(
                    .input, "standard output cannot hold a file for each page",
                    remedy: "use tiff, or give `-o` a folder")
            }
            for staged in files { try File(reading: staged.path).forEachChunk(File.standardOutput.write) }
            try File.standardOutput.sync()
            try beforeRecording([[]])
            return [[]]
        }
        let targets = files.map { name(ending: $0.ending, beside: file) }
        try checkStillThere()
        for target in targets { try checkFree(target) }
        for (staged, target) in zip(files, targets) {
            try staged.path.move(to: target, replacing: batch.redo.contains(.finished))
        }
        try file.folder.sync()
        try beforeRecording([targets])
        return [targets]
    }
}
