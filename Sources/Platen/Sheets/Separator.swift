import PlatenCore
import PlatenNative
import PlatenSystem

/// Draws a sheet at which the pipeline's `ingest.split: separator` cuts.
package func drawSeparatorSheet(for pipeline: Pipeline, at path: FilePath) throws {
    let scratch = try TemporaryFolder()
    let draft = scratch.path.appending("sheet.pdf")
    try SeparatorSheet.draw(pipeline.ingest.separatorText, at: draft)
    try path.folder.makeFolder()
    try draft.move(to: path, replacing: true)
}
