import PlatenExtraction
import PlatenIngest
import PlatenInterop
import PlatenLayout
import PlatenModel
import PlatenSystem
import Synchronization

/// Reads images and PDFs that are in memory, in this process. Use `Batch` for files and folders.
///
/// ```swift
/// var pipeline = Pipeline()
/// pipeline.languages = ["eng"]
/// let page = try await OCR(pipeline).read(imageData)
/// print(page.text)
/// ```
///
/// Keep one and use it from many tasks: it holds on to the models that it has loaded. Each stage is a method of its
/// own too, from `decode` to `export`.
///
/// An image needs no folder and no other process, except that HEIC and AVIF are decoded by `heif-convert`. PDFs need Poppler's
/// programs. With no worker in between, a crash in a C library ends this process, and the limits on time and memory do
/// not apply. Nor do the settings that only a batch has a use for: `originals`, `hooks`, `assist` and `trials`, and
/// the name and the merging of outputs.
public final class OCR: Sendable {
    /// A context passes from thread to thread, but only one has it at a time.
    private struct IdleContext: @unchecked Sendable {
        let context: WorkerContext
    }

    /// A file that has been found whole.
    struct OpenFile {
        let file: any InputFile
        let traits: InputTraits
        /// The pages to take, counted from 0.
        let indices: [Int]
    }

    let pipeline: Pipeline
    private let engine: (any OCREngine & Sendable)?
    /// Checked once, and thrown by each call, since the initializer does not throw.
    private let validation: Result<Void, any Error>
    private let idle = Mutex<[IdleContext]>([])
    /// Each call at work holds a set of models, so no more are let in than there are cores.
    private let freeCores = AsyncSemaphore(permits: Host.usableCores)

    /// Makes a reader. Models are loaded when they are first needed.
    ///
    /// - Parameters:
    ///   - pipeline: The settings of the stages.
    ///   - engine: An engine of your own, which reads in place of the built-in ones.
    public init(_ pipeline: Pipeline = Pipeline(), engine: (any OCREngine & Sendable)? = nil) {
        self.pipeline = pipeline
        self.engine = engine
        validation = Result { try pipeline.validate() }
    }

    /// Reads the one page in an image file or a PDF.
    ///
    /// - Parameter file: The file's bytes, such as a `Data`.
    /// - Returns: The page, even if it is blank.
    /// - Throws: A `PlatenError` if the file is damaged or has several pages, or a language is not installed.
    public func read(_ file: some Sequence<UInt8>) async throws -> Page {
        let several = PlatenError(.input, "it has several pages", remedy: "use `readDocuments`, or set `ingest.pages`")
        let bytes = Array(file)
        return try await perform { [self] context, cancellation in
            try open(bytes) { opened in
                guard opened.indices.count == 1 else { throw several }
                let pages = try readSides(of: opened, in: context, cancellation: cancellation)
                guard pages.count == 1 else { throw several }
                return DocumentOutline.settling(pages)[0]
            }
        }
    }

    /// Reads all pages of an image file or a PDF, cuts them into documents, and finds each one's facts.
    ///
    /// - Parameter file: The file's bytes, such as a `Data`.
    /// - Returns: One document, unless `ingest.split` is set.
    /// - Throws: A `PlatenError` if the file is damaged, or a language is not installed.
    public func readDocuments(_ file: some Sequence<UInt8>) async throws -> [DocumentResult] {
        let bytes = Array(file)
        return try await perform { [self] context, cancellation in
            let (pages, traits) = try open(bytes) { opened in
                (try readSides(of: opened, in: context, cancellation: cancellation), opened.traits)
            }
            let source = DocumentResult.Source(path: "", sha256: SHA256.of(bytes))
            let documents = try groups(of: pages)
            let shares = shares(of: traits.eInvoices, among: documents.map(\.pages))
            return try zip(documents, shares).map { found, share in
                let (pages, group) = found
                var document = try describe(
                    pages, source: source, inputWarnings: traits.warnings, eInvoice: share.invoice)
                document.note(dropped: group.dropped)
                document.review += group.review + share.review
                return document
            }
        }
    }

    private func readSides(of opened: OpenFile, in context: WorkerContext, cancellation: Cancellation)
        throws -> [Page]
    {
        let file = opened.file
        let numbers = Dictionary(uniqueKeysWithValues: opened.indices.map { ($0, $0 + 1) })
        let withText = try opened.traits.mayHaveText ? file.pagesWithText(numbers) : [:]
        return try opened.indices.flatMap { index in
            try cancellation.check()
            guard let typeset = withText[index] else {
                var times = StageTimes()
                let side = try file.scan(at: index, inColor: pipeline.enhance.crop)
                let readings = try context.pageFlow(for: pipeline).read(side: side, number: index + 1, times: &times) {
                    side.mayHaveColor ? try file.colors(at: index) : nil
                }
                return readings.map(\.page)
            }
            var page = try PageFlow.layOut(typeset, by: pipeline)
            if pipeline.readsBarcodes {
                page.barcodes = try PageFlow.barcodes(ofExisting: page, in: file.scan(at: index, inColor: false))
            } else {
                page.barcodes = try PageFlow.paymentCodes(on: page, drawing: typeset.artwork) {
                    try file.scan(at: index, inColor: false)
                }
            }
            return [page]
        }
    }

    func open<Value>(_ bytes: [UInt8], _ body: (OpenFile) throws -> Value) throws -> Value {
        try pipeline.limits.admit(fileBytes: bytes.count)
        return try withMemoryFile { path in
            try path.write(bytes)
            let file = try openInput(path, settings: pipeline.ingest, limits: pipeline.limits)
            return try body(
                OpenFile(file: file, traits: file.probe(), indices: pipeline.ingest.indices(among: file.pageCount)))
        }
    }

    /// Runs a stage on a thread of its own, and lets no error out but `PlatenError` and `CancellationError`.
    func perform<Value: Sendable>(_ work: @escaping @Sendable (WorkerContext, Cancellation) throws -> Value)
        async throws
        -> Value
    {
        try await freeCores.wait()
        defer { freeCores.signal() }
        return try await translatingErrors {
            try await blocking { [self] cancellation in
                try validation.get()
                let lent = idle.withLock { $0.popLast() } ?? IdleContext(context: WorkerContext(customEngine: engine))
                defer { idle.withLock { $0.append(lent) } }
                do {
                    return try DeferredErrors.raising { try work(lent.context, cancellation) }
                } catch let failure as StageFailure {
                    throw PlatenError(.input, failure.description, remedy: "open it and save it anew")
                }
            }
        }
    }
}
