import PlatenCore
import PlatenNative
import PlatenSystem

/// An output that is complete and on disk, but does not have its name yet.
struct StagedFile: Sendable, Codable {
    let format: OutputFormat
    let path: FilePath
    /// What follows the document's stem in its name, such as `.pdf` or `-p002.png`.
    let ending: String
    let sha256: String
}

/// One of the documents that an input makes. Only a stack that is split makes several.
struct Volume: Sendable, Codable {
    /// It has no pages.
    var summary: DocumentResult
    let slots: [Slot]
    /// What follows the input's name in its own, such as `-002`.
    let numbering: String
}

/// What became of an input.
struct Export: Sendable, Codable {
    struct Staged: Sendable, Codable {
        let volume: Volume
        let files: [StagedFile]
        /// The result file, whether or not it is among the outputs.
        let resultFile: FilePath
    }

    let documents: [Staged]
    /// One for each side.
    let fingerprints: [String]
    let failedPages: [String]
    var effort: Effort
}

/// Makes the outputs of an input whose pages are all in the spool.
struct ExportJob: Job {
    let source: DocumentResult.Source
    let parts: [Part]
    let spool: Spool
    let pipeline: Pipeline
    /// The outputs' modification time.
    let modified: Int
    /// From `SOURCE_DATE_EPOCH`.
    let epoch: Int?
    /// From an earlier export of the same pages, which further formats must agree with.
    let known: [Volume]?
    /// Whether the PDF is to take its input's place, and must be opened once more before that.
    let checksPDF: Bool
    let trial: String?
    /// What language models have said, for each document.
    var answers: [Assistant.Answer] = []

    private var sideCount: Int { parts.reduce(0) { $0 + $1.indices.count } }

    var allowance: Allowance { Allowance(handling: sideCount, limits: pipeline.limits) }
    var envelope: JobEnvelope { .export(self) }

    func perform(in workshop: Workshop) throws -> Export {
        workshop.closeInput()
        var times = StageTimes()
        let sorter = try Sorter(self)
        let (sides, volumes) = (sorter.sides, try known ?? times.measure(.extract, sorter.volumes))
        let pages = Dictionary(uniqueKeysWithValues: sides.joined().map { ($0.slot, $0) })
        let sources = PDFSources()
        let documents = try times.measure(.export) {
            try volumes.enumerated().map { number, volume in
                try VolumeWriter(job: self, number: number, pages: volume.slots.compactMap { pages[$0] }).write(
                    volume, sources: sources)
            }
        }
        return Export(
            documents: documents, fingerprints: sides.map { $0[0].notes.fingerprint },
            failedPages: sides.joined().compactMap { $0.failure(asPage: $0.sourcePage) }, effort: Effort(times))
    }
}
