package import PlatenModel

extension Raster {
    /// In pixels. A tile that shows more of the image than this, and reaches past its edge, is left white, since that
    /// much would have to be copied for it.
    private static var largestPaddedArea: Int { 1 << 20 }

    /// A gray image, moved by `transform` onto white paper of the given size, with bilinear interpolation.
    ///
    /// It goes tile by tile, and passes over the tiles that are plain paper, as most of a page's are.
    package func warped(to target: PixelSize, by transform: Transform) -> Raster {
        precondition(layout == .gray)
        var result = Raster(white: target)
        let side = WarpTile.side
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
        if inside == source, tile.width == WarpTile.side, WarpTile.isLevel(map) {
            WarpTile.scale(self, by: map, into: tile, of: &result)
        } else if inside == source {
            interpolate(tile, of: &result, by: map)
        } else if source.area <= Self.largestPaddedArea {
            let padded = cropped(to: source)
            padded.interpolate(tile, of: &result, by: map.then(.shift(x: -Double(source.left), y: -Double(source.top))))
        }
    }

    /// Compares eight pixels at a time.
    private func isWhite(_ box: Box) -> Bool {
        bytes.withUnsafeBytes { pixels in
            for row in box.top..<box.bottom {
                let start = row &* size.width &+ box.left
                let end = start &+ box.width
                guard box.width >= 8 else {
                    if pixels[start..<end].contains(where: { $0 != 255 }) { return false }
                    continue
                }
                var common = pixels.loadUnaligned(fromByteOffset: end &- 8, as: UInt64.self)
                var offset = start
                while offset &+ 8 < end {
                    common &= pixels.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
                    offset &+= 8
                }
                if common != .max { return false }
            }
            return true
        }
    }

    /// A place between pixels, or a step from one to the next, with 16 bits of fraction.
    private typealias FixedPoint = (x: Int, y: Int)

    /// Every place that `map` leads to lies inside this image, with a pixel to spare.
    private func interpolate(_ tile: Box, of result: inout Raster, by map: Transform) {
        let one = 65536.0
        let step = (x: Int(map.a * one), y: Int(map.b * one))
        let targetWidth = result.size.width
        bytes.withUnsafeBytes { pixels in
            result.bytes.withUnsafeMutableBufferPointer { target in
                for row in 0..<tile.height {
                    let place = (
                        x: Int((map.e + map.c * Double(row)) * one), y: Int((map.f + map.d * Double(row)) * one)
                    )
                    let start = (tile.top + row) * targetWidth + tile.left
                    Self.interpolate(
                        target.extracting(start..<start + tile.width), from: pixels, width: size.width, at: place,
                        by: step)
                }
            }
        }
    }

    /// The upper 8 bits of each fraction weigh the four neighbours. Two share one number, so that one
    /// multiplication mixes the upper two with the lower two, and another the left with the right.
    @inline(__always)
    private static func interpolate(
        _ target: UnsafeMutableBufferPointer<UInt8>, from pixels: UnsafeRawBufferPointer, width: Int,
        at start: FixedPoint,
        by step: FixedPoint
    ) {
        var place = start
        for index in target.indices {
            let offset = (place.y >> 16) &* width &+ (place.x >> 16)
            let upper = Int(pixels[offset]) | Int(pixels[offset &+ 1]) &<< 32
            let lower = Int(pixels[offset &+ width]) | Int(pixels[offset &+ width &+ 1]) &<< 32
            let columns = (upper &<< 8) &+ (lower &- upper) &* ((place.y >> 8) & 255)
            let rightWeight = (place.x >> 8) & 255
            let level = columns &* ((256 &- rightWeight) &<< 32 | rightWeight) &+ (1 << 47)
            target[index] = UInt8(truncatingIfNeeded: level >> 48)
            place.x &+= step.x
            place.y &+= step.y
        }
    }
}
