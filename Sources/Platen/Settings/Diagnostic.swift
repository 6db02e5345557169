import PlatenExtraction
import PlatenIngest
import PlatenInterop
package import PlatenModel
import PlatenOCR
import PlatenStore
import PlatenSystem

/// One thing that `platen doctor` looks at.
package struct Diagnostic: Sendable {
    package let subject: String
    /// What was found, or what is wrong and how to mend it.
    package let finding: Result<String, PlatenError>

    private init(_ subject: String, _ check: () throws -> String) {
        self.subject = subject
        finding = Result(catching: check).mapError(PlatenError.wrapping)
    }

    package static func all(pipeline load: () throws -> Pipeline, output: FilePath?) -> [Diagnostic] {
        var pipeline = Pipeline()
        var diagnostics = [
            Diagnostic("libraries") { Libraries.versions.joined(separator: ", ") },
            Diagnostic("pipeline") {
                pipeline = try load()
                try pipeline.checkEnvironment()
                return (["valid"] + pipeline.warnings.all.map { "but \($0.path): \($0.text)" }).joined(separator: ", ")
            },
            Diagnostic("languages") {
                _ = try WorkerContext().pageFlow(for: pipeline)
                return "\(Languages.installed.joined(separator: ", ")) in \(Languages.folder)"
            },
        ]
        diagnostics += pipeline.trials.map { trial in
            Diagnostic("trial") {
                guard trial.until < .today else { return "`\(trial.name)` runs until \(trial.until)" }
                return "`\(trial.name)` expired on \(trial.until); adopt its settings, or take it out"
            }
        }
        diagnostics.append(
            Diagnostic("providers") {
                let store = try ProviderStore()
                for provider in store.providers { _ = try store.key(of: provider) }
                guard pipeline.assist.isOn, store.providers.isEmpty else { return "\(store.providers.count) set up" }
                throw PlatenError(
                    .usage, "the pipeline has `assist`, but there is no provider", remedy: "run `platen providers add`")
            })
        diagnostics += Tool.all.map { tool in
            Diagnostic(tool.name) {
                try tool.checkInstalled()
                return tool.purpose
            }
        }
        diagnostics.append(Diagnostic("scratch") { "\(try TemporaryFolder().path.parent) can be written" })
        diagnostics.append(Diagnostic("kernels", describeKernels))
        diagnostics.append(Diagnostic("cores") { "\(Host.usableCores) usable" })
        for folder in [output, pipeline.originals.done.folder, pipeline.originals.failed.folder].compactMap(\.self) {
            diagnostics.append(Diagnostic("folder") { try checkWritable(folder) })
        }
        if let output, (try? StateFolder(in: output).path.isPresent()) != false {
            diagnostics.append(Diagnostic("ledger") { try checkLedgers(in: output) })
        }
        return diagnostics
    }

    private static func describeKernels() throws -> String {
        let names = Kernels.available.map(\.name).joined(separator: ", ")
        guard let wanted = Host.variable(Kernels.variable), wanted != Kernels.chosen.name else {
            return "\(Kernels.chosen.name), of \(names)"
        }
        throw PlatenError(
            .environment,
            "\(Kernels.variable) names `\(wanted)`, which this processor cannot run, so \(Kernels.chosen.name) is used",
            remedy: "unset it, or name one of \(names)")
    }

    private static func checkWritable(_ folder: FilePath) throws -> String {
        let nearest = try folder.resolved().nearestPresent()
        guard try nearest.status().isFolder, try nearest.isWritable() else {
            throw PlatenError(
                .environment, path: nearest, "this is not a folder that can be written", remedy: "check its permissions"
            )
        }
        return "\(folder) can be written"
    }

    private static func checkLedgers(in output: FilePath) throws -> String {
        let state = StateFolder(in: output)
        for path in try state.shards().map(state.ledger) {
            let ledger = try LedgerFile(existing: path, isReadOnly: true)
            guard ledger?.isSound == true else {
                throw PlatenError(
                    .environment, path: path, "the ledger is damaged", remedy: "delete it, and the next run rebuilds it"
                )
            }
        }
        return "sound, with \(try FolderStatus(of: output).done.counting("document")) done"
    }
}
