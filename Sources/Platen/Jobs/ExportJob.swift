import PlatenCore
import PlatenNative
import PlatenSystem

/// Makes the outputs of an input whose pages are all in the spool.
struct ExportJob: Job {
    let source: DocumentResult.Source
    let parts: [ProbedFile]
    let spool: Spool
    let pipeline: Pipeline
    /// The outputs' modification time.
    let modified: Int
    /// From `SOURCE_DATE_EPOCH`.
    let epoch: Int?
    /// From an earlier export of the same pages, which further formats must agree with.
    let known: [OutputDocument]?
    let trial: String?
    /// What language models have said, for each document.
    var answers: [Assistant.Answer] = []

    private var sideCount: Int { parts.reduce(0) { $0 + $1.indices.count } }

    var resourceLimits: ResourceLimits { ResourceLimits(handling: sideCount, limits: pipeline.limits) }
    var envelope: JobEnvelope { .export(self) }

    func perform(in context: WorkerContext) throws -> StagedOutputs {
        context.closeInput()
        var times = StageTimes()
        let sorter = try Sorter(self)
        let (sides, volumes) = (sorter.sides, try known ?? times.measure(.extract, sorter.volumes))
        let pages = Dictionary(uniqueKeysWithValues: sides.joined().map { ($0.slot, $0) })
        let sources = PDFSources()
        let documents = try times.measure(.export) {
            try volumes.enumerated().map { number, volume in
                try DocumentWriter(job: self, number: number, pages: volume.slots.compactMap { pages[$0] }).write(
                    volume, sources: sources)
            }
        }
        return StagedOutputs(
            documents: documents, fingerprints: fingerprints(of: sides),
            failedPages: sides.joined().compactMap { $0.failure(asPage: $0.sourcePage) }, effort: JobMetrics(times))
    }

    /// What a side looks like, joined with what its page in a PDF holds. A side that nobody has seen has none.
    private func fingerprints(of sides: [[SpooledPage]]) -> [String] {
        let digests = parts.flatMap { part in part.indices.map { part.pageDigests.dropFirst($0).first } }
        return zip(sides, digests).map { side, digest in
            let seen = side[0].notes.fingerprint
            guard let digest, !seen.isEmpty else { return seen }
            return PageMetadata.fingerprint(of: Array((seen + digest).utf8))
        }
    }
}
