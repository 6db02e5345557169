@usableFromInline
package struct PixelSize: Hashable, Sendable, Codable {
    @usableFromInline package let width: Int
    @usableFromInline package let height: Int

    @inlinable package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package init(nearestWidth width: Double, height: Double) {
        self.init(width: max(1, Int(nearest: width)), height: max(1, Int(nearest: height)))
    }

    @inlinable package var area: Int { width * height }
    package var megapixels: Double { Double(width) * Double(height) / 1e6 }
    @inlinable package var longerSide: Int { max(width, height) }
    @inlinable package var shorterSide: Int { min(width, height) }
    @inlinable package var box: Box { Box(left: 0, top: 0, right: width, bottom: height) }
    package var center: Point { box.center }
    package var transposed: PixelSize { PixelSize(width: height, height: width) }

    /// The last row and column of tiles may be cut off.
    package func inTiles(of side: Int) -> PixelSize {
        PixelSize(width: (width + side - 1) / side, height: (height + side - 1) / side)
    }

    package func scaled(by factor: Double) -> PixelSize {
        PixelSize(nearestWidth: Double(width) * factor, height: Double(height) * factor)
    }
}
