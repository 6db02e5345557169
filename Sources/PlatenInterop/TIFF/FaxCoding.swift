import CCodecs
import CLibTIFF
package import PlatenModel
import PlatenSystem

/// CCITT Group 4, by way of a TIFF in memory: libtiff has the codec, but offers it for nothing else.
package enum FaxCoding {
    package static func encode(_ bilevel: Raster) throws -> Picture? {
        try withMemoryFile { path in
            try TIFFWriter(path).add(bilevel, dpi: 0)
            return try TIFFFile(reading: path).picture()
        }
    }

    package static func decode(_ data: [UInt8], size: PixelSize) throws -> Raster {
        try withMemoryFile { path in
            let writer = try TIFFWriter(path)
            writer.describe(size, channels: 1, isBilevel: true)
            try writer.endPage(raw: data)
            return try TIFFFile(reading: path).decode()
        }
    }
}
