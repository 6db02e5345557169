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

/// What became of a document.
struct Export: Sendable, Codable {
    var files: [StagedFile] = []
    /// It has no pages.
    var summary: DocumentResult
    var fingerprints: [String] = []
    var failedPages: [String] = []
    /// The result file, whether or not it is among the outputs.
    let resultFile: FilePath
}

/// Makes a document's outputs from its spooled pages, one page at a time.
struct ExportJob: Job {
    let source: DocumentResult.Source
    let parts: [Part]
    let spool: Spool
    let pipeline: Pipeline
    /// The outputs' modification time.
    let modified: Int
    /// From `SOURCE_DATE_EPOCH`.
    let epoch: Int?
    /// From an earlier export of the same pages.
    let knownWarnings: [String]
    /// Whether the PDF is to take its input's place, and must be opened once more before that.
    let checksPDF: Bool

    private var pageCount: Int { parts.reduce(0) { $0 + $1.indices.count } }
    private var formats: [OutputFormat] { pipeline.export.formats }
    var allowance: Allowance { Allowance(handling: pageCount, limits: pipeline.limits) }
    var envelope: JobEnvelope { .export(self) }

    func perform(in workshop: Workshop) throws -> Export {
        workshop.closeInput()
        let notes = try (1...pageCount).map(spool.notes)
        let failedPages = notes.enumerated().compactMap { index, notes in
            notes.failure.map { "page \(index + 1) has no text, because \($0)" }
        }
        var warnings = knownWarnings + parts.flatMap(\.traits.warnings) + failedPages
        if formats.contains(.pdf) { warnings += try writePDF(notes) }
        let letters = notes.reduce(0) { $0 + $1.letters }
        let summary = DocumentResult(
            source: source, type: DocumentType(pages: Set(notes.filter { $0.letters > 0 }.map(\.type))),
            confidence: notes.reduce(0) { $0 + $1.confidence * Double($1.letters) } / Double(max(1, letters)),
            warnings: warnings.uniqued)
        try writeTexts(summary)
        if formats.contains(.tiff) { try writeTIFF() }
        return try Export(
            files: formats.flatMap(stage), summary: summary, fingerprints: notes.map(\.fingerprint),
            failedPages: failedPages, resultFile: spool.output(.json))
    }

    private func writePDF(_ notes: [PageNotes]) throws -> [String] {
        let target = spool.output(.pdf)
        let sole = parts.count == 1 && parts[0].traits.isPDF ? parts[0] : nil
        if let sole, let reason = sole.traits.reasonToKeepBytes {
            try sole.path.copy(to: target)
            return ["the PDF is passed through unchanged, with no text added and no conversion, because \(reason)"]
        }
        let assembler = try PDFAssembler(
            soleInput: sole.map { ($0.path, $0.indices) }, pipeline: pipeline, spool: spool.folder.appending("layers"))
        var number = 0
        for part in parts {
            if part.traits.isPDF, sole == nil { try assembler.merge(part.path, pages: part.indices) }
            for _ in part.indices {
                number += 1
                let notes = notes[number - 1]
                if notes.hadText {
                    assembler.keepPage()
                } else {
                    let picture = notes.picture.map { ($0, spool.file(number, OutputFormat.pdf.rawValue)) }
                    try assembler.add(spool.result(number), scanSize: notes.scanSize, picture: picture)
                }
            }
        }
        let warnings = try assembler.finish(at: target, date: epoch.map(Timestamp.init(secondsSince1970:)))
        if checksPDF { try check(target) }
        return warnings
    }

    private func check(_ pdf: FilePath) throws {
        var pipeline = pipeline
        pipeline.limits.fileMegabytes = .greatestFiniteMagnitude
        guard let written = try? openInput(pdf, pipeline: pipeline), (try? written.survey()) != nil,
            written.pageCount == pageCount
        else {
            throw StageFailure("the searchable PDF did not pass its check, so the original stays")
        }
    }

    private func writeTexts(_ summary: DocumentResult) throws {
        let writers = try (formats + [.json]).uniqued.compactMap { format in
            try format.textFormat.map { (format: $0, file: try File(creating: spool.output(format))) }
        }
        for (format, file) in writers { try file.write(format.opening(summary)) }
        for number in 1...pageCount {
            let json = try spool.lines(number).result
            for (format, file) in writers { try file.write(format.body(page: number, json: json)) }
        }
        for (format, file) in writers { try file.write(format.closing) }
    }

    private func writeTIFF() throws {
        let pages = (1...pageCount).map { spool.file($0, OutputFormat.tiff.rawValue) }
        let writer = try TIFFWriter(
            spool.output(.tiff), isLarge: pages.reduce(0) { try $0 + $1.status().size } > 4_000_000_000)
        for page in pages { try writer.copyPage(of: page) }
    }

    private func stage(_ format: OutputFormat) throws -> [StagedFile] {
        let files =
            format == .png || format == .jpeg
            ? (1...pageCount).map { (spool.file($0, format.rawValue), pageCount == 1 ? "" : "-p" + $0.padded(to: 3)) }
            : [(spool.output(format), "")]
        return try files.map { path, infix in
            try path.setModificationTime(nanoseconds: modified)
            return StagedFile(
                format: format, path: path, ending: "\(infix).\(format.suffix)", sha256: try SHA256.of(file: path))
        }
    }
}

extension Sequence where Element: Hashable {
    /// Each element once, in order.
    package var uniqued: [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
