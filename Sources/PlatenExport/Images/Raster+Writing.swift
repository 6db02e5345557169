import PlatenInterop
package import PlatenModel
import PlatenSystem

extension Raster {
    /// Writes a TIFF, a JPEG or else a PNG.
    package consuming func write(
        _ format: OutputFormat, to path: FilePath, dpi: Double, quality: ImageQuality = .medium
    ) throws {
        switch format {
        case .tiff:
            let writer = try TIFFWriter(path)
            try writer.add(self, dpi: dpi)
            try writer.finish()
        case .jpeg: try path.write(withPix { try $0.jpeg(quality: quality.jpegQuality, dpi: dpi) })
        default:
            let isBilevel = isBilevel
            try path.write(withPix { try (isBilevel ? $0.binarized(below: Pix.midGray) : $0).png(dpi: dpi) })
        }
    }
}
