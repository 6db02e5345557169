import PlatenIngest
import PlatenInterop
import PlatenModel

/// Finds out what a file is, refuses it if it must be refused, and hashes it.
struct ProbeJob: Job {
    let path: FilePath
    let pipeline: Pipeline

    /// Its pages are not known yet, so it gets the time for a long file.
    private static let assumedPages = 200

    var resourceLimits: ResourceLimits { ResourceLimits(handling: Self.assumedPages, limits: pipeline.limits) }
    var envelope: JobEnvelope { .probe(self) }

    func perform(in context: WorkerContext) throws -> ProbedFile {
        let file = try context.open(path, pipeline: pipeline)
        let traits = try file.probe()
        let indices = try pipeline.ingest.indices(among: file.pageCount)
        return try ProbedFile(
            path: path, sha256: SHA256.of(file: path), traits: traits, indices: indices, pageCount: file.pageCount,
            pageDigests: file.pageDigests())
    }
}
