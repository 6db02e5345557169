import PlatenCore
import PlatenExtraction

/// Finds what the rules leave open about an input's documents.
struct QuestionJob: Job {
    let export: ExportJob

    var pipeline: Pipeline { export.pipeline }
    var allowance: Allowance { export.allowance }
    var envelope: JobEnvelope { .question(self) }

    func perform(in workshop: Workshop) throws -> [Question?] { try Sorter(export).questions() }
}
