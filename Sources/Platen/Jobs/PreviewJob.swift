import PlatenIngest
import PlatenModel
import PlatenSystem

/// Draws the first pages of a PDF for the report.
struct PreviewJob: Job {
    let pdf: FilePath
    /// Where each page's picture goes.
    let pictures: [FilePath]

    /// In pixels. It fills the report's detail pane on a laptop.
    private static let pictureSide = 1100

    var pipeline: Pipeline { Pipeline() }
    var resourceLimits: ResourceLimits { ResourceLimits(handling: pictures.count, limits: pipeline.limits) }
    var envelope: JobEnvelope { .preview(self) }

    /// Returns the pictures that could be drawn. The report shows the other pages as their words.
    func perform(in context: WorkerContext) throws -> [FilePath] {
        let poppler = Poppler(path: pdf, limits: pipeline.limits)
        return try zip(1..., pictures).compactMap { number, picture in
            guard let jpeg = try? poppler.preview(page: number, longerSide: Self.pictureSide) else { return nil }
            try picture.writeAtomically(jpeg)
            return picture
        }
    }
}
