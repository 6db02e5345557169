import PlatenCore
import PlatenNative

/// Takes the text of those pages in a stretch of a PDF that need no reading. Starting `pdftotext` takes longer than
/// most pages do, so it is not a job for each page.
struct TextJob: Job {
    let path: FilePath
    /// The number in the document for each page's index in the file.
    let numbers: [Int: Int]
    let spool: Spool
    let pipeline: Pipeline

    static let pagesAtOnce = 64

    var allowance: Allowance { Allowance(handling: numbers.count, limits: pipeline.limits) }
    var envelope: JobEnvelope { .text(self) }

    /// Returns the numbers of the pages that have their text now.
    func perform(in workshop: Workshop) throws -> [Int] {
        try workshop.open(path, pipeline: pipeline).pagesWithText(numbers).values.map { page in
            try spool.store(page, notes: PageNotes(page, scanSize: page.size, content: Array(page.text.utf8)))
            return page.number
        }
    }
}
