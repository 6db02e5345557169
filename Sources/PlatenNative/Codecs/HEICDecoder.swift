import PlatenCore
import PlatenSystem

extension HEICFile {
    /// Decodes through `heif-convert`, as Debian's libheif links GPL code. The program turns the picture upright.
    func decode(_ path: FilePath, scratch: FilePath, limits: Pipeline.Limits) throws -> Raster {
        guard !isCutOff else { throw PlatenError.damaged("it ends early") }
        try scratch.makeFolder()
        defer { try? scratch.remove() }
        // Writing a PNG takes the program several times as long, so that is only for what JPEG cannot hold.
        let converted = scratch.appending(hasTransparency ? "page.png" : "page.jpg")
        let outcome = try Tool.heifConvert.run(["-q", "98"], paths: [path, converted], limits: limits)
        guard outcome.succeeded else { throw PlatenError.damaged(Tool.firstLine(of: outcome)) }
        guard converted.exists else { throw PlatenError.unsupported("several pictures in one HEIC file") }
        let bytes = try converted.read()
        return hasTransparency ? try PNGFile(bytes).decode(bytes) : try JPEGFile(bytes).decode(inColor: true)
    }
}
