package import PlatenModel

extension Raster {
    /// A gray image, moved by `transform` onto white paper of the given size.
    ///
    /// It goes tile by tile, and passes over the tiles that are plain paper, as most of a page's are.
    package func warped(to target: PixelSize, by transform: Transform) -> Raster {
        precondition(layout == .gray)
        var result = Raster(white: target)
        let (side, back) = (16, transform.inverse.then(.shift(x: -0.5, y: -0.5)))
        for top in stride(from: 0, to: target.height, by: side) {
            for left in stride(from: 0, to: target.width, by: side) {
                let tile = Box(
                    left: left, top: top, right: min(left + side, target.width), bottom: min(top + side, target.height))
                fill(tile, of: &result, by: Transform.shift(x: Double(left) + 0.5, y: Double(top) + 0.5).then(back))
            }
        }
        return result
    }

    /// `map` leads from a pixel's place in the tile to the place between this image's pixels that it shows.
    private func fill(_ tile: Box, of result: inout Raster, by map: Transform) {
        let (wide, high) = (Double(tile.width - 1), Double(tile.height - 1))
        let area = Box(
            left: Int(nearest: map.e + min(0, map.a * wide) + min(0, map.c * high)) - 1,
            top: Int(nearest: map.f + min(0, map.b * wide) + min(0, map.d * high)) - 1,
            right: Int(nearest: map.e + max(0, map.a * wide) + max(0, map.c * high)) + 2,
            bottom: Int(nearest: map.f + max(0, map.b * wide) + max(0, map.d * high)) + 2)
        guard let inside = area.intersection(size.box), !isWhite(inside) else { return }
        guard inside == area else {
            guard area.area <= 1 << 20 else { return }
            return cropped(to: area).interpolate(
                tile, of: &result, by: map.then(.shift(x: -Double(area.left), y: -Double(area.top))))
        }
        interpolate(tile, of: &result, by: map)
    }

    private func isWhite(_ box: Box) -> Bool {
        bytes.withUnsafeBytes { pixels in
            (box.top..<box.bottom).allSatisfy { row in
                let (start, end) = (row * size.width + box.left, row * size.width + box.right)
                guard box.width >= 8 else { return pixels[start..<end].allSatisfy { $0 == 255 } }
                return stride(from: start, to: end, by: 8).allSatisfy {
                    pixels.loadUnaligned(fromByteOffset: min($0, end - 8), as: UInt64.self) == .max
                }
            }
        }
    }

    /// Every place that `map` leads to lies inside this image, with a pixel to spare.
    private func interpolate(_ tile: Box, of result: inout Raster, by map: Transform) {
        let (width, targetWidth, one) = (size.width, result.size.width, 65536.0)
        let (stepX, stepY) = (Int(map.a * one), Int(map.b * one))
        bytes.withUnsafeBufferPointer { pixels in
            result.bytes.withUnsafeMutableBufferPointer { target in
                for row in 0..<tile.height {
                    var (x, y) = (Int((map.e + map.c * Double(row)) * one), Int((map.f + map.d * Double(row)) * one))
                    let start = (tile.top + row) * targetWidth
                    for index in start + tile.left..<start + tile.right {
                        let (at, right) = ((y >> 16) &* width &+ x >> 16, x >> 8 & 255)
                        let above = Int(pixels[at]) &* (256 &- right) &+ Int(pixels[at &+ 1]) &* right
                        let below = Int(pixels[at &+ width]) &* (256 &- right) &+ Int(pixels[at &+ width &+ 1]) &* right
                        target[index] = UInt8(
                            truncatingIfNeeded: (above << 8 &+ (below &- above) &* (y >> 8 & 255) &+ 32768) >> 16)
                        (x, y) = (x &+ stepX, y &+ stepY)
                    }
                }
            }
        }
    }
}
