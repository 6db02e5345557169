import PlatenIngest
import PlatenModel
import PlatenOCR
import PlatenSystem

/// What a worker keeps from one job to the next: its models, and the file that it opened last.
final class WorkerContext {
    private let customEngine: (any OCREngine)?
    private var loaded: (languages: [String], choice: EngineChoice, engine: any TextEngine)?
    private var input: (path: FilePath, stamp: FileStamp, pipeline: Pipeline, file: any InputFile)?

    /// - Parameter customEngine: Reads in place of the engine that a pipeline names.
    init(customEngine: (any OCREngine)? = nil) {
        self.customEngine = customEngine
    }

    func pageFlow(for pipeline: Pipeline) throws -> PageFlow {
        try PageFlow(pipeline, engine: customEngine.map(WholePageEngine.init) ?? builtInEngine(for: pipeline))
    }

    private func builtInEngine(for pipeline: Pipeline) throws -> any TextEngine {
        let choice = pipeline.recognize.engine
        if let loaded, loaded.languages == pipeline.languages, loaded.choice == choice { return loaded.engine }
        let engine = try choice.makeEngine(languages: pipeline.languages)
        loaded = (pipeline.languages, choice, engine)
        return engine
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
