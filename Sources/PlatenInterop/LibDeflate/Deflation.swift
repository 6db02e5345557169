import CLibDeflate
import PlatenModel

/// On libdeflate's scale, from 1 to 12. Higher levels take longer, and save only a few hundredths more.
private let compressionLevel: Int32 = 3

/// Compresses as PDF's FlateDecode expects.
package func deflated(_ bytes: [UInt8]) throws -> [UInt8] {
    let failure = StageFailure("libdeflate could not compress a stream")
    guard let compressor = libdeflate_alloc_compressor(compressionLevel) else { throw failure }
    defer { libdeflate_free_compressor(compressor) }
    let bound = libdeflate_zlib_compress_bound(compressor, bytes.count)
    return try [UInt8](unsafeUninitializedCapacity: bound) { buffer, count in
        count = libdeflate_zlib_compress(compressor, bytes, bytes.count, buffer.baseAddress, bound)
        guard count > 0 else { throw failure }
    }
}
