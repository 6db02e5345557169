import PlatenCore
import PlatenNative
import PlatenSystem

/// Takes one page from its file to the spool: its words, unless the spool has them already, and its pictures.
struct PageJob: Job {
    let path: FilePath
    let index: Int
    let number: Int
    let isPDF: Bool
    let spool: Spool
    let pipeline: Pipeline
    /// Set to give the page up: it is then carried over without text, for this reason.
    var failure: String?

    var envelope: JobEnvelope { .page(self) }

    var allowance: Allowance {
        failure == nil ? Allowance(reading: pipeline.limits) : Allowance(handling: 1, limits: pipeline.limits)
    }

    struct Acknowledgement: Codable {}

    func perform(in workshop: Workshop) throws -> Acknowledgement {
        if let (page, notes) = spool.page(number), failure == nil {
            if !notes.hasFiles(for: pictureFormats(of: page), in: spool, number: number) {
                try draw(ingest(in: workshop), page: page, notes: notes)
            }
            return Acknowledgement()
        }
        // Whatever broke the reading might break the rendering too, and a PDF's page can stay as it is.
        if let failure, let page = try workshop.open(path, pipeline: pipeline).emptyPage(at: index, number: number),
            pictureFormats(of: page).isEmpty
        {
            try spool.store(page, notes: PageNotes(page, scanSize: page.size, content: [], failure: failure))
            return Acknowledgement()
        }
        let input = try ingest(in: workshop)
        var times = StageTimes()
        let page =
            try failure == nil
            ? workshop.reader(for: pipeline).read(input.scan, number: number, times: &times).page
            : Page(number: number, size: input.scan.image.size, dpi: input.scan.settledDPI(letterHeight: nil))
        try draw(
            input, page: page,
            notes: PageNotes(page, scanSize: input.scan.image.size, content: input.scan.image.bytes, failure: failure))
        return Acknowledgement()
    }

    private func ingest(in workshop: Workshop) throws -> InputPage {
        try workshop.open(path, pipeline: pipeline)
            .page(
                at: index, inColor: PageArtist.needsColor(for: pipeline.export), scratch: spool.file(number, "scratch"))
    }

    /// The formats for which this page needs a picture.
    private func pictureFormats(of page: Page) -> [OutputFormat] {
        let isKept =
            page.engine == Page.existingTextEngine || page.engine == Page.noEngine
            || pipeline.export.images == .original
        return pipeline.export.formats.filter { $0.isImage || ($0 == .pdf && !(isPDF && isKept)) }
    }

    private func draw(_ input: InputPage, page: Page, notes: PageNotes) throws {
        var notes = notes
        let artist = try PageArtist(input, page: page, scanSize: notes.scanSize, settings: pipeline.export)
        for format in pictureFormats(of: page) {
            let file = spool.file(number, format.rawValue)
            if format == .pdf {
                let picture = try artist.picture()
                notes.picture = picture?.placed
                try file.write(picture?.data ?? [])
            } else {
                try artist.write(format, to: file)
            }
            notes.files[format.rawValue] = try SHA256.of(file: file)
        }
        try spool.store(page, notes: notes)
    }
}
