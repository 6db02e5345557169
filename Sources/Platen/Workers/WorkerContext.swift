import PlatenIngest
import PlatenModel
import PlatenOCR
import PlatenSystem

/// What a worker keeps from one job to the next: its models, and the file that it opened last.
final class WorkerContext {
    private var engine: (languages: [String], choice: EngineChoice, engine: any TextEngine)?
    private var input: (path: FilePath, stamp: FileStamp, pipeline: Pipeline, file: any InputFile)?

    func pageFlow(for pipeline: Pipeline) throws -> PageFlow {
        let languages = pipeline.languages
        let choice = pipeline.recognize.engine
        let loaded =
            try engine.flatMap { ($0.languages, $0.choice) == (languages, choice) ? $0.engine : nil }
            ?? choice.makeEngine(languages: languages)
        engine = (languages, choice, loaded)
        return PageFlow(pipeline, engine: loaded)
    }

    func open(_ path: FilePath, pipeline: Pipeline) throws -> any InputFile {
        let stamp = try path.status().stamp
        if let input, input.path == path, input.stamp == stamp, input.pipeline == pipeline { return input.file }
        closeInput()
        let file = try openInput(path, settings: pipeline.ingest, limits: pipeline.limits)
        // An open file cannot be moved on an SMB share, so only one with more pages to come is held.
        if file.pageCount > 1 { input = (path, stamp, pipeline, file) }
        return file
    }

    /// A file can be replaced by a shorter one between two jobs.
    func open(_ path: FilePath, upToPage index: Int, pipeline: Pipeline) throws -> any InputFile {
        let file = try open(path, pipeline: pipeline)
        guard index < file.pageCount else { throw PlatenError.lostPages }
        return file
    }

    func closeInput() { input = nil }
}
