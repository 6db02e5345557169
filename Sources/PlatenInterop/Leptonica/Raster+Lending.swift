import CLeptonica
import PlatenModel

extension Raster {
    /// Shows this image to Leptonica. A colour image, which can take hundreds of megabytes, is lent and not copied,
    /// so what `body` changes in it stays changed. `body` must not keep the `Pix`.
    package mutating func withPix<Value>(_ body: (Pix) throws -> Value) throws -> Value {
        guard layout == .color else { return try body(Pix(self)) }
        let image = try Pix(pixCreateHeader(Int32(size.width), Int32(size.height), 32))
        return try bytes.withUnsafeMutableBytes { bytes in
            try bytes.withMemoryRebound(to: UInt32.self) { words in
                for index in words.indices { words[index] = UInt32(bigEndian: words[index]) }
                pixSetData(image.handle, words.baseAddress)
                defer {
                    pixSetData(image.handle, nil)
                    for index in words.indices { words[index] = words[index].bigEndian }
                }
                return try body(image)
            }
        }
    }
}
