import PlatenModel
import PlatenStore
import PlatenSystem

/// Files and folders to process, with where the outputs go and how they are made.
///
/// ```swift
/// let batch = Batch(inputs: ["scans"], output: .folder("out"), pipeline: try Pipeline(loading: "archive"))
/// let summary = try await batch.run()
/// ```
public struct Batch: Sendable {
    /// Where a batch's outputs go.
    @nonexhaustive
    public enum Output: Sendable, Equatable {
        /// Into a folder, with a ledger of what is done.
        case folder(FilePath)
        /// The one document's PDF into this file, and its other formats beside it. There is no ledger.
        case file(FilePath)
        /// The one document's one format to standard output.
        case standardOutput
        /// Each PDF is replaced by its searchable self, and other outputs stand beside their inputs.
        case inPlace

        var isInPlace: Bool { self == .inPlace }
    }

    /// Work that the ledger would otherwise pass over.
    public typealias Redo = RedoScope

    /// Files and folders. `-` is standard input.
    public var inputs: [FilePath]
    /// Where the outputs go.
    public var output: Output
    /// The settings of the stages.
    public var pipeline: Pipeline
    /// Shell patterns for names or paths to leave out.
    public var exclusions: [FilePath] = []
    /// Pages in work at once. The default is the cores that this process may use.
    public var jobs = Host.usableCores
    /// Where pages are read. The default needs the `platen` program on `PATH`.
    public var workers = Workers.processes()
    /// Work to do again.
    public var redo: Set<Redo> = []
    /// The share of the inputs to take.
    public var shard = Shard.whole
    /// How long a file must rest before it is read. Nil chooses a time that is safe for the pipeline.
    public var settle: Duration?
    /// Whether only to report what would be done.
    public var isDryRun = false

    /// An engine of your own, which reads in place of the built-in ones. Pages are then read on threads of this
    /// process, whatever `workers` says, and several call it at once.
    public var engine: (any OCREngine & Sendable)?
    /// A step of your own for each document, after its facts are found and before its outputs are written.
    ///
    /// What it changes goes into the outputs, their names and the search. It is called for several documents at once.
    /// If it throws, the input fails.
    public var afterExtraction: (@Sendable (inout DocumentResult) async throws -> Void)?
    /// Shared by a batch's copies, so that it outlives a watcher's change of pipeline.
    let mounts = MountRegistry()

    /// Makes a batch with the default options.
    public init(inputs: [FilePath], output: Output, pipeline: Pipeline = Pipeline()) {
        self.inputs = inputs
        self.output = output
        self.pipeline = pipeline
    }

    /// Processes the inputs. A file that fails is reported, and stops no other.
    ///
    /// Cancelling the task stops the workers and throws `CancellationError`. The same batch then goes on from there.
    ///
    /// - Parameters:
    ///   - progress: Gets a session for the batch and one for each input.
    ///   - report: Called for each event, from any thread.
    /// - Returns: How many documents met each fate.
    /// - Throws: A `PlatenError` if the batch is wrong, another run holds the output, or the machine fails.
    @discardableResult
    public func run(progress: ProgressCenter = ProgressCenter(), report: @escaping @Sendable (Event) -> Void = { _ in })
        async throws -> Summary
    {
        try await translatingErrors {
            try await blocking { _ in try BatchRun(self, progress: progress, report: report) }.run()
        }
    }
}

/// Lets no error out of the library but `PlatenError` and `CancellationError`.
func translatingErrors<Value>(_ work: () async throws -> Value) async throws -> Value {
    do {
        return try await work()
    } catch {
        throw error is CancellationError ? error : PlatenError.wrapping(error)
    }
}
