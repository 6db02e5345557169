import CLeptonica
import PlatenCore

/// Owns one of Leptonica's images: of 1 bit, where set means ink, of 8 bits gray, or of 32 bits colour.
final class Pix {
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

    convenience init(_ raster: Raster) throws {
        let depth = Int32(8 * raster.layout.bytesPerPixel)
        try self.init(pixCreate(Int32(raster.size.width), Int32(raster.size.height), depth))
        let (target, stride) = (UnsafeMutableRawPointer(pixGetData(handle)), bytesPerRow)
        raster.bytes.withUnsafeBytes { source in
            for row in 0..<raster.size.height {
                UnsafeMutableRawBufferPointer(start: target?.advanced(by: row * stride), count: stride)
                    .copyMemory(
                        from: UnsafeRawBufferPointer(
                            rebasing: source[(row * raster.bytesPerRow)...].prefix(raster.bytesPerRow)))
            }
        }
        pixEndianByteSwap(handle)
    }

    var size: PixelSize { PixelSize(width: Int(pixGetWidth(handle)), height: Int(pixGetHeight(handle))) }
    var depth: Int { Int(pixGetDepth(handle)) }
    private var bytesPerRow: Int { Int(pixGetWpl(handle)) * 4 }

    /// The rows, with no more padding than it takes to fill a byte.
    var packedRows: [UInt8] {
        // Leptonica keeps pixels in 32-bit words, in the machine's byte order.
        pixEndianByteSwap(handle)
        defer { pixEndianByteSwap(handle) }
        let (used, stride, height) = ((size.width * depth + 7) / 8, bytesPerRow, size.height)
        let source = UnsafeRawBufferPointer(start: pixGetData(handle), count: stride * height)
        var bytes: [UInt8] = []
        bytes.reserveCapacity(used * height)
        for row in 0..<height { bytes += UnsafeRawBufferPointer(rebasing: source[row * stride..<row * stride + used]) }
        return bytes
    }

    func raster() throws -> Raster {
        if pixGetColormap(handle) != nil {
            return try Pix(pixRemoveColormap(handle, Int32(REMOVE_CMAP_BASED_ON_SRC))).raster()
        }
        guard depth == 8 || depth == 32 else { return try Pix(pixConvertTo8(handle, 0)).raster() }
        return Raster(size: size, layout: depth == 8 ? .gray : .color, bytes: packedRows)
    }

    /// Calls one of Leptonica's functions that fill in a buffer of their own making.
    static func bytes(from fill: (inout UnsafeMutablePointer<UInt8>?, inout Int) -> Void) throws -> [UInt8] {
        var (buffer, count): (UnsafeMutablePointer<UInt8>?, Int) = (nil, 0)
        fill(&buffer, &count)
        defer { lept_free(buffer) }
        guard buffer != nil, count > 0 else { throw StageFailure("Leptonica could not compress an image") }
        return Array(UnsafeBufferPointer(start: buffer, count: count))
    }
}
