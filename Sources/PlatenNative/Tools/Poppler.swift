package import PlatenCore
import PlatenSystem

/// Renders pages and takes their text, through Poppler's programs.
package struct Poppler {
    private let path: FilePath
    private let limits: Pipeline.Limits

    package init(path: FilePath, limits: Pipeline.Limits) {
        self.path = path
        self.limits = limits
    }

    /// Poppler paints what it can of a broken image and exits with 0. Only its messages tell.
    private static let signsOfLostPixels = [
        "JBIG2", "JPX", "CCITTFax", "Corrupt JPEG", "Premature end", "flate stream",
    ]

    /// The page without its annotations, which are no part of the scan.
    func render(page number: Int, frame: PageFrame, dpi: Double, inColor: Bool) throws -> Raster {
        let size = frame.pixelSize(dpi: dpi)
        // Poppler scales before it turns, and knows nothing of `/UserUnit`.
        let unturned = frame.turn.apply(to: size)
        let scale = ["-scale-to-x", "\(unturned.width)", "-scale-to-y", "\(unturned.height)"]
        let options =
            ["-f", "\(number)", "-l", "\(number)", "-cropbox", "-hide-annotations"] + scale + (inColor ? [] : ["-gray"])
        let outcome = try Tool.pdftoppm.run(options, paths: [path], limits: limits)
        let complaints = outcome.errors.split(separator: "\n")
        if let loss = complaints.first(where: { line in Self.signsOfLostPixels.contains { line.contains($0) } }) {
            throw PlatenError.damaged(String(loss))
        }
        guard outcome.succeeded, let image = try? PNMImage(outcome.output).decode(), image.size.area * 2 > size.area
        else {
            throw StageFailure("pdftoppm could not render it: \(Tool.firstLine(of: outcome))")
        }
        return image.size == size ? image : image.cropped(to: size.box)
    }

    /// A page as a small JPEG file.
    package func preview(page number: Int, longerSide: Int) throws -> [UInt8] {
        let options = [
            "-f", "\(number)", "-l", "\(number)", "-cropbox", "-scale-to", "\(longerSide)", "-jpeg", "-jpegopt",
            "quality=60",
        ]
        let outcome = try Tool.pdftoppm.run(options, paths: [path], limits: limits)
        guard outcome.succeeded, !outcome.output.isEmpty else {
            throw StageFailure("pdftoppm could not render it: \(Tool.firstLine(of: outcome))")
        }
        return outcome.output
    }

    /// The text of each page that has some, by page number, in the units of `WordTable`.
    func text(pages: ClosedRange<Int>) throws -> [Int: [Line]] {
        let output = try File.inMemory()
        let options = ["-f", "\(pages.lowerBound)", "-l", "\(pages.upperBound)", "-cropbox", "-tsv", "-enc", "UTF-8"]
        let outcome = try Tool.pdftotext.run(options, paths: [path, output.path], limits: limits)
        guard outcome.succeeded else {
            throw StageFailure("pdftotext could not read it: \(Tool.firstLine(of: outcome))")
        }
        return WordTable.lines(in: try output.read())
    }
}
