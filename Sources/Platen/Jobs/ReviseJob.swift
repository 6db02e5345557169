import PlatenExport
import PlatenIngest
import PlatenModel
import PlatenStore
import PlatenSystem

/// Makes the outputs of finished documents that have been corrected, cut or joined.
struct ReviseJob: Job {
    let olds: [FiledOutputs]
    let documents: [OutputDocument]
    let files: [ProbedFile]
    let spool: Spool
    /// With the formats that the input has been given.
    let pipeline: Pipeline
    /// The input's modification time, in nanoseconds since 1970.
    let modified: Int

    var resourceLimits: ResourceLimits { ResourceLimits(handling: files.sideCount, limits: pipeline.limits) }
    var envelope: JobEnvelope { .revise(self) }

    func perform(in context: WorkerContext) throws -> [RevisedOutputs] {
        let pages = try spool.sides(of: files).pages(of: documents)
        let exporter = Reexporter(
            pipeline.export, passwordFile: pipeline.ingest.passwordFile, modified: modified, storage: spool,
            folder: spool.folder)
        guard olds.map(\.document.slots) == documents.map(\.slots) else {
            for old in olds {
                guard let reason = try reasonToKeepPDF(of: old) else { continue }
                throw PlatenError(
                    .usage, path: old.files[.pdf]?.first, "its pages cannot be taken out of it, because \(reason)",
                    remedy: "leave it whole, or print it to a new PDF")
            }
            return try exporter.regroup(olds, into: documents, pages: pages)
        }
        return try documents.indices.map { index in
            try exporter.correct(
                olds[index], to: documents[index], pages: pages[index], number: index,
                reasonToKeepPDF: reasonToKeepPDF(of: olds[index]))
        }
    }

    private func reasonToKeepPDF(of old: FiledOutputs) throws -> String? {
        guard let path = old.files[.pdf]?.first else { return nil }
        do {
            let file = try openInput(path, settings: pipeline.ingest, limits: pipeline.limits.forOutputs)
            return try file.probe().reasonToKeepBytes
        } catch let error as PlatenError where error.condition == .refusedBySettings {
            return "the password file of its run does not open it"
        }
    }
}
