package import PlatenModel
package import PlatenSystem

/// One named file, or standard output. There is no ledger.
package final class SingleOutput: Destination {
    package let hooks: HookQueue
    package let warnings: Warnings
    /// Nil for standard output.
    private let file: FilePath?
    private let options: StoreOptions
    package let scratch: TemporaryFolder

    package init(_ file: FilePath?, options: StoreOptions) throws {
        self.file = file
        self.options = options
        warnings =
            try file.map { try options.checkDisks(output: $0.folder.resolved()) } ?? Warnings(options.pipelineWarnings)
        scratch = try TemporaryFolder()
        hooks = HookQueue(folder: scratch.path.appending("hooks"), settings: options.hooks)
        guard let file else { return }
        for format in options.export.formats { try checkFree(name(ending: "." + format.suffix, beside: file)) }
        if !options.isDryRun { try file.folder.makeFolder(durably: true) }
    }

    package var workFolder: FilePath { scratch.path }

    private func name(ending: String, beside file: FilePath) -> FilePath {
        ending == ".pdf" ? file : file.withoutSuffix.extended(by: ending)
    }

    private func checkFree(_ path: FilePath) throws {
        guard try path.isPresent() else { return }
        if let identity = try path.statusIfPresent()?.identity,
            try options.inputs.contains(where: { try $0.statusIfPresent()?.identity == identity })
        {
            throw PlatenError(
                .usage, path: path, "the output would replace its input", remedy: "use --in-place, or another name")
        }
        if !options.redo.contains(.finished) {
            throw PlatenError(.usage, path: path, "the file exists", remedy: "give --force to replace it")
        }
    }

    package func triage(_ inputs: [Input], redo: Set<RedoScope>) -> [Triage] { inputs.map { _ in .work } }

    package func plan(for probed: ProbedInput) -> Plan { Plan(formats: options.export.formats) }

    package func restorePages(_ plan: Plan, into spool: Spool) {}

    package func checkStillThere() throws {
        if let file { try options.mounts.check(file.folder.resolved()) }
    }

    package func survivesFault(at path: FilePath) -> Bool { false }

    package func note(_ state: LedgerEntry.State, reason: String, place: FilePath?, for input: Input) {}

    package func noteRefusedBySettings(reason: String, place: FilePath?, for input: Input) {}

    package func publish(
        _ staged: StagedOutputs, of probed: ProbedInput, plan: Plan, spool: Spool,
        beforeRecording: ([[FilePath]]) throws -> Void
    ) throws -> [[FilePath]] {
        let files = staged.documents[0].files
        guard let file else {
            guard files.count <= 1 else {
                throw PlatenError(
                    .input, "standard output cannot hold a file for each page",
                    remedy: "use tiff, or give `-o` a folder")
            }
            for output in files { try File(reading: output.path).forEachChunk(File.standardOutput.write) }
            try File.standardOutput.sync()
            try beforeRecording([[]])
            return [[]]
        }
        let targets = files.map { name(ending: $0.ending, beside: file) }
        try checkStillThere()
        for target in targets { try checkFree(target) }
        for (output, target) in zip(files, targets) {
            try output.path.move(to: target, replacing: options.redo.contains(.finished))
        }
        try file.folder.sync()
        try beforeRecording([targets])
        return [targets]
    }
}
