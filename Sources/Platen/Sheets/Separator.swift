import PlatenExport
package import PlatenModel
import PlatenSystem

/// Draws a sheet at which the pipeline's `ingest.split: separator` cuts.
package func drawSeparatorSheet(for pipeline: Pipeline, at path: FilePath) throws {
    try path.folder.makeFolder()
    try path.replace { try SeparatorSheet.draw(pipeline.ingest.separatorText, at: $0) }
}
