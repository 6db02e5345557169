import CLeptonica
package import PlatenModel

/// Owns one of Leptonica's images: of 1 bit, where set means ink, of 8 bits gray, or of 32 bits colour.
package final class Pix {
    typealias Handle = PixHandle

    let handle: Handle

    /// Failures come back as errors, so Leptonica need not print them.
    private static let silence: Void = _ = setMsgSeverity(Int32(L_SEVERITY_NONE))

    /// Takes over the result of a Leptonica call, which is nil if the call failed.
    init(_ make: @autoclosure () -> Handle?, step: String = #function) throws {
        Self.silence
        guard let handle = make() else { throw StageFailure("Leptonica failed in \(step)") }
        self.handle = handle
    }

    deinit {
        var handle: Handle? = handle
        pixDestroy(&handle)
    }

    package convenience init(_ raster: Raster) throws {
        let depth = Int32(8 * raster.layout.bytesPerPixel)
        try self.init(pixCreateNoInit(Int32(raster.size.width), Int32(raster.size.height), depth))
        let words = words
        let wordsInRow = wordsInRow
        let rowBytes = raster.bytesPerRow
        raster.bytes.withUnsafeBytes { bytes in
            for row in 0..<raster.size.height {
                let source = row * rowBytes
                let target = row * wordsInRow
                for word in 0..<rowBytes / 4 {
                    words[target &+ word] =
                        bytes.loadUnaligned(fromByteOffset: source &+ 4 &* word, as: UInt32.self).bigEndian
                }
                guard rowBytes % 4 > 0 else { continue }
                let rest = bytes[source + rowBytes / 4 * 4..<source + rowBytes].reduce(0) { $0 << 8 | UInt32($1) }
                words[target + rowBytes / 4] = rest << (32 - 8 * (rowBytes % 4))
            }
        }
    }

    package var size: PixelSize { PixelSize(width: Int(pixGetWidth(handle)), height: Int(pixGetHeight(handle))) }
    var depth: Int { Int(pixGetDepth(handle)) }
    var wordsInRow: Int { Int(pixGetWpl(handle)) }

    /// Leptonica keeps pixels in 32-bit words, with the first pixel in the highest bits.
    var words: UnsafeMutableBufferPointer<UInt32> {
        UnsafeMutableBufferPointer(start: pixGetData(handle), count: wordsInRow * size.height)
    }

    /// The rows, with no more padding than it takes to fill a byte.
    var packedRows: [UInt8] {
        let words = words
        let wordsInRow = wordsInRow
        let rowBytes = (size.width * depth + 7) / 8
        let height = size.height
        // A row's last word may reach into the next row, which is written later.
        return [UInt8](unsafeUninitializedCapacity: rowBytes * height + 4) { bytes, count in
            let bytes = UnsafeMutableRawBufferPointer(bytes)
            for row in 0..<height {
                let source = row * wordsInRow
                let target = row * rowBytes
                for word in 0..<wordsInRow {
                    bytes.storeBytes(
                        of: words[source &+ word].bigEndian, toByteOffset: target &+ 4 &* word, as: UInt32.self)
                }
            }
            count = rowBytes * height
        }
    }

    package func raster() throws -> Raster {
        if pixGetColormap(handle) != nil {
            return try Pix(pixRemoveColormap(handle, Int32(REMOVE_CMAP_BASED_ON_SRC))).raster()
        }
        guard depth == 8 || depth == 32 else { return try Pix(pixConvertTo8(handle, 0)).raster() }
        return Raster(size: size, layout: depth == 8 ? .gray : .color, bytes: packedRows)
    }

    /// Calls one of Leptonica's functions that fill in a buffer of their own making.
    static func bytes(from fill: (inout UnsafeMutablePointer<UInt8>?, inout Int) -> Void) throws -> [UInt8] {
        var buffer: UnsafeMutablePointer<UInt8>?
        var count = 0
        fill(&buffer, &count)
        defer { lept_free(buffer) }
        guard buffer != nil, count > 0 else { throw StageFailure("Leptonica could not compress an image") }
        return Array(UnsafeBufferPointer(start: buffer, count: count))
    }
}
