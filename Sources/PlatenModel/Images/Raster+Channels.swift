extension Raster {
    /// Some rows without the unused byte of each colour pixel, as files hold them.
    package func samples(inRows rows: Range<Int>) -> [UInt8] {
        let pixels = bytes[rows.lowerBound * bytesPerRow..<rows.upperBound * bytesPerRow]
        guard layout == .color else { return Array(pixels) }
        let pixelCount = rows.count * size.width
        return [UInt8](unsafeUninitializedCapacity: 3 * pixelCount) { buffer, count in
            let samples = buffer
            pixels.withUnsafeBufferPointer { pixels in
                for pixel in 0..<pixelCount {
                    for channel in 0..<3 { samples[3 &* pixel &+ channel] = pixels[4 &* pixel &+ channel] }
                }
            }
            count = 3 * pixelCount
        }
    }

    /// The red, green or blue of a colour image, as a gray image.
    package func channel(_ index: Int) -> Raster {
        precondition(layout == .color && (0..<3).contains(index))
        let area = size.area
        let levels = [UInt8](unsafeUninitializedCapacity: area) { levels, count in
            bytes.withUnsafeBufferPointer { pixels in
                for pixel in 0..<area { levels[pixel] = pixels[4 &* pixel &+ index] }
            }
            count = area
        }
        return Raster(size: size, bytes: levels)
    }

    package mutating func setChannel(_ index: Int, to channel: Raster) {
        precondition(layout == .color && (0..<3).contains(index))
        precondition(channel.size == size && channel.layout == .gray)
        bytes.withUnsafeMutableBufferPointer { pixels in
            channel.bytes.withUnsafeBufferPointer { levels in
                for pixel in levels.indices { pixels[4 &* pixel &+ index] = levels[pixel] }
            }
        }
    }
}
