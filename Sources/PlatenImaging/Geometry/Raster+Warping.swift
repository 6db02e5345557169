package import PlatenModel

extension Raster {
    /// In pixels. A tile this small often lies between two lines of text, and can be passed over.
    private static var warpTileSide: Int { 16 }
    /// In pixels. A tile that shows more of the image than this, and reaches past its edge, is left white, since that
    /// much would have to be copied for it.
    private static var largestPaddedArea: Int { 1 << 20 }

    /// A gray image, moved by `transform` onto white paper of the given size, with bilinear interpolation.
    ///
    /// It goes tile by tile, and passes over the tiles that are plain paper, as most of a page's are.
    package func warped(to target: PixelSize, by transform: Transform) -> Raster {
        precondition(layout == .gray)
        var result = Raster(white: target)
        let side = Self.warpTileSide
        // A pixel's level belongs to its centre, half a pixel from its corner.
        let back = transform.inverse.then(.shift(x: -0.5, y: -0.5))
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
        let lastColumn = Double(tile.width - 1)
        let lastRow = Double(tile.height - 1)
        let source = Box(
            left: Int(nearest: map.e + min(0, map.a * lastColumn) + min(0, map.c * lastRow)) - 1,
            top: Int(nearest: map.f + min(0, map.b * lastColumn) + min(0, map.d * lastRow)) - 1,
            right: Int(nearest: map.e + max(0, map.a * lastColumn) + max(0, map.c * lastRow)) + 2,
            bottom: Int(nearest: map.f + max(0, map.b * lastColumn) + max(0, map.d * lastRow)) + 2)
        guard let inside = source.intersection(size.box), !isWhite(inside) else { return }
        if inside == source {
            interpolate(tile, of: &result, by: map)
        } else if source.area <= Self.largestPaddedArea {
            let padded = cropped(to: source)
            padded.interpolate(tile, of: &result, by: map.then(.shift(x: -Double(source.left), y: -Double(source.top))))
        }
    }

    /// Compares eight pixels at a time.
    private func isWhite(_ box: Box) -> Bool {
        bytes.withUnsafeBytes { pixels in
            (box.top..<box.bottom).allSatisfy { row in
                let start = row * size.width + box.left
                let end = row * size.width + box.right
                guard box.width >= 8 else { return pixels[start..<end].allSatisfy { $0 == 255 } }
                return stride(from: start, to: end, by: 8).allSatisfy {
                    pixels.loadUnaligned(fromByteOffset: min($0, end - 8), as: UInt64.self) == .max
                }
            }
        }
    }

    /// Every place that `map` leads to lies inside this image, with a pixel to spare.
    ///
    /// Places are fixed-point numbers with 16 bits of fraction, of which the upper 8 weigh the four neighbours.
    private func interpolate(_ tile: Box, of result: inout Raster, by map: Transform) {
        let width = size.width
        let targetWidth = result.size.width
        let one = 65536.0
        let half = 32768
        let stepX = Int(map.a * one)
        let stepY = Int(map.b * one)
        bytes.withUnsafeBufferPointer { pixels in
            result.bytes.withUnsafeMutableBufferPointer { target in
                for row in 0..<tile.height {
                    var x = Int((map.e + map.c * Double(row)) * one)
                    var y = Int((map.f + map.d * Double(row)) * one)
                    let start = (tile.top + row) * targetWidth
                    for index in start + tile.left..<start + tile.right {
                        let upper = (y >> 16) &* width &+ (x >> 16)
                        let lower = upper &+ width
                        let rightWeight = (x >> 8) & 255
                        let leftWeight = 256 &- rightWeight
                        let lowerWeight = (y >> 8) & 255
                        let above = Int(pixels[upper]) &* leftWeight &+ Int(pixels[upper &+ 1]) &* rightWeight
                        let below = Int(pixels[lower]) &* leftWeight &+ Int(pixels[lower &+ 1]) &* rightWeight
                        let level = (above << 8) &+ (below &- above) &* lowerWeight
                        target[index] = UInt8(truncatingIfNeeded: (level &+ half) >> 16)
                        x &+= stepX
                        y &+= stepY
                    }
                }
            }
        }
    }
}
