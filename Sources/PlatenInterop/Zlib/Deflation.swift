import CZlib
import PlatenModel

/// Compresses as PDF's FlateDecode expects. Leptonica's `zlibCompress` can cut the end off, and not say so.
package func deflated(_ bytes: [UInt8]) throws -> [UInt8] {
    var length = compressBound(uLong(bytes.count))
    return try [UInt8](unsafeUninitializedCapacity: Int(length)) { buffer, count in
        guard compress(buffer.baseAddress, &length, bytes, uLong(bytes.count)) == Z_OK else {
            throw StageFailure("zlib could not compress a stream")
        }
        count = Int(length)
    }
}
