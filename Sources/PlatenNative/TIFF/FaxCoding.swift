import CCodecs
import CLibTIFF
import PlatenCore
import PlatenSystem

/// CCITT Group 4, by way of a TIFF in memory: libtiff has the codec, but offers it for nothing else.
enum FaxCoding {
    static func encode(_ bilevel: Raster) throws -> Picture? {
        let memory = try File.inMemory()
        try TIFFWriter(memory.path).add(bilevel, dpi: 0)
        return try withExtendedLifetime(memory) { try TIFFFile(reading: memory.path).picture() }
    }

    static func decode(_ data: [UInt8], size: PixelSize) throws -> Raster {
        let memory = try File.inMemory()
        let writer = try TIFFWriter(memory.path)
        writer.describe(size, channels: 1, isBilevel: true)
        try writer.endPage(raw: data)
        return try withExtendedLifetime(memory) { try TIFFFile(reading: memory.path).decode() }
    }
}
