import PlatenInterop
import PlatenModel
import PlatenSystem

extension HEICFile {
    /// The JPEG is only a way to hand the pixels over, so it should lose next to nothing.
    private static let handoverQuality = 98

    /// Decodes through `heif-convert`, as Debian's libheif links GPL code. The program turns the picture upright.
    func decode(_ bytes: [UInt8], limits: Limits) throws -> Raster {
        guard !isCutOff else { throw PlatenError.damaged("it ends early") }
        let converted = try withMemoryFile { input in
            try input.write(bytes)
            // Writing a PNG takes the program several times as long, so that is only for what JPEG cannot hold.
            let output = try MemoryFile()
            let outcome = try output.withAlias(named: hasTransparency ? "page.png" : "page.jpg") {
                try Tool.heifConvert.run(["-q", "\(Self.handoverQuality)"], paths: [input, $0], limits: limits)
            }
            guard outcome.succeeded else { throw PlatenError.damaged(Tool.firstLine(of: outcome)) }
            return try output.path.read()
        }
        // The program numbers several pictures' files, and writes none under the name that it was given.
        guard !converted.isEmpty else { throw PlatenError.unsupported("several pictures in one HEIC file") }
        return hasTransparency
            ? try PNGFile(converted).decode(converted) : try JPEGFile(converted).decode(inColor: true)
    }
}
