import PlatenCore
import PlatenNative
import PlatenSystem

/// Makes one document's outputs from its spooled pages, a page at a time.
struct DocumentWriter {
    let job: ExportJob
    /// Its place among the documents of its input.
    let number: Int
    let pages: [SpooledPage]

    private var spool: Spool { job.spool }
    private var formats: [OutputFormat] { job.pipeline.export.formats }

    private func output(_ format: OutputFormat) -> FilePath { spool.output(format, document: number) }

    func write(_ volume: OutputDocument, sources: PDFSources) throws -> StagedDocument {
        var volume = volume
        if formats.contains(.pdf) {
            volume.summary.warnings = try (volume.summary.warnings + writePDF(volume, sources: sources)).uniqued
        }
        let written = formats.filter { $0 != .vcf || volume.summary.type == .businessCard }
        try writeTexts(written, summary: volume.summary)
        if formats.contains(.tiff) { try writeTIFF() }
        return StagedDocument(volume: volume, files: try written.flatMap(stage), resultFile: output(.json))
    }

    private func writePDF(_ volume: OutputDocument, sources: PDFSources) throws -> [String] {
        let sole = job.parts.count == 1 && job.parts[0].traits.isPDF ? job.parts[0] : nil
        if let sole, let reason = sole.traits.reasonToKeepBytes {
            try sole.path.copy(to: output(.pdf))
            return ["the PDF is passed through unchanged, with no text added and no conversion, because \(reason)"]
        }
        // The parts of a stack are copied out of it, unless that would lose its encryption.
        let isChangedInPlace = volume.numbering.isEmpty || sole?.traits.isEncrypted == true
        let assembler = try PDFAssembler(
            origins: pages.map(\.origin), soleInput: isChangedInPlace ? sole?.path : nil, sources: sources,
            passwordFile: job.pipeline.ingest.passwordFile, wantsPDFA: job.pipeline.export.pdfa,
            spool: spool.folder.appending("layers-\(number)"))
        for (index, page) in pages.enumerated() where !page.notes.hadText {
            var result = try spool.result(page.slot)
            result.number = index + 1
            try assembler.add(
                result, framing: page.notes.framing, picture: page.notes.picture.map { ($0, pictureFile(at: index)) })
        }
        return try assembler.finish(
            at: output(.pdf), describing: PDFDescription(volume.summary, author: job.pipeline.owner.author),
            date: job.epoch.map(Timestamp.init(secondsSince1970:)))
    }

    /// The two pages of an open book show parts of one picture, which is stored once.
    private func pictureFile(at index: Int) -> FilePath {
        let kind = OutputFormat.pdf.rawValue
        let isShared =
            index > 0 && pages[index].slot.isSecond
            && pages[index - 1].notes.files[kind] == pages[index].notes.files[kind]
        return spool.file(pages[isShared ? index - 1 : index].slot, kind)
    }

    private func writeTexts(_ formats: [OutputFormat], summary: DocumentResult) throws {
        let writers = try (formats + [.json]).uniqued.compactMap { format in
            try format.textFormat.map { (format: $0, file: try File(creating: output(format))) }
        }
        for (format, file) in writers { try file.write(format.opening(summary)) }
        for (number, page) in zip(1..., pages) {
            var stored = try spool.page(page.slot)
            stored.json = Page.json(stored.json, number: number, sourcePage: page.sourcePage)
            for (format, file) in writers { try file.write(format.body(of: stored, number: number)) }
        }
        for (format, file) in writers {
            try file.write(format.closing)
            try file.finish()
        }
    }

    private func writeTIFF() throws {
        let files = pages.map { spool.file($0.slot, OutputFormat.tiff.rawValue) }
        let writer = try TIFFWriter(
            output(.tiff), isLarge: files.reduce(0) { try $0 + $1.status().size } > 4_000_000_000)
        for file in files { try writer.copyPage(of: file) }
        try writer.finish()
    }

    private func stage(_ format: OutputFormat) throws -> [StagedFile] {
        let files =
            format.hasFileForEachPage ? pages.map { spool.file($0.slot, format.rawValue) } : [output(format)]
        return try zip(1..., files).map { number, path in
            try path.setModificationTime(nanoseconds: job.modified)
            return StagedFile(
                format: format, path: path, ending: format.ending(ofFile: number, among: files.count),
                sha256: try SHA256.of(file: path))
        }
    }
}
