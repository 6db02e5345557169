import PlatenCore
import PlatenExtraction

/// Finds what the rules leave open about an input's documents.
struct QuestionJob: Job {
    let export: ExportJob

    var pipeline: Pipeline { export.pipeline }
    var resourceLimits: ResourceLimits { export.resourceLimits }
    var envelope: JobEnvelope { .question(self) }

    func perform(in context: WorkerContext) throws -> [Question?] { try Sorter(export).questions() }
}
