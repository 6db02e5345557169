/// An image in memory, row by row from the top, with no padding.
public struct Raster: Sendable, Equatable {
    /// What the bytes of a pixel mean. The raw value is their number.
    @nonexhaustive
    public enum Layout: Int, Sendable {
        /// From 0 for black to 255 for white.
        case gray = 1
        /// Red, green, blue and a byte that is not used.
        case color = 4

        package var bytesPerPixel: Int { rawValue }
    }

    package let size: PixelSize
    /// What the bytes of a pixel mean.
    public let layout: Layout
    /// The pixels.
    public package(set) var bytes: [UInt8]

    /// The number of pixels in a row.
    public var width: Int { size.width }
    /// The number of rows.
    public var height: Int { size.height }

    /// Fails unless the image has pixels, and `bytes` has exactly those.
    public init?(width: Int, height: Int, layout: Layout, bytes: [UInt8]) {
        guard (1...max(1, bytes.count)).contains(width), height > 0 else { return nil }
        let rows = bytes.count.quotientAndRemainder(dividingBy: width * layout.bytesPerPixel)
        guard rows.quotient == height, rows.remainder == 0 else { return nil }
        self.init(size: PixelSize(width: width, height: height), layout: layout, bytes: bytes)
    }

    package init(size: PixelSize, layout: Layout = .gray, bytes: [UInt8]) {
        precondition(bytes.count == size.area * layout.bytesPerPixel)
        self.size = size
        self.layout = layout
        self.bytes = bytes
    }

    package init(white size: PixelSize, layout: Layout = .gray) {
        self.init(size: size, layout: layout, bytes: [UInt8](repeating: 255, count: size.area * layout.bytesPerPixel))
    }

    package var bytesPerRow: Int { size.width * layout.bytesPerPixel }

    /// Light for dark.
    package var inverted: Raster { Raster(size: size, layout: layout, bytes: bytes.map(~)) }

    /// Of a gray image. Nil outside it.
    package func level(at point: Point) -> UInt8? {
        guard point.x >= 0, point.y >= 0, point.x < Double(size.width), point.y < Double(size.height) else {
            return nil
        }
        return bytes[Int(point.y) * size.width + Int(point.x)]
    }

    /// The part inside `box`, which is white wherever it reaches past the image.
    package func cropped(to box: Box) -> Raster {
        var part = Raster(white: PixelSize(width: box.width, height: box.height), layout: layout)
        guard let inside = box.intersection(size.box) else { return part }
        part.copy(inside, of: self, to: inside.offset(x: -box.left, y: -box.top))
        return part
    }

    /// The image with white in place of all but some parts.
    package func keeping(_ parts: [Box]) -> Raster {
        var kept = Raster(white: size, layout: layout)
        for part in parts.compactMap(size.box.intersection) { kept.copy(part, of: self, to: part) }
        return kept
    }

    package mutating func erase(_ box: Box, to level: UInt8 = 255) {
        guard let inside = box.intersection(size.box) else { return }
        let rows = rows(of: inside)
        bytes.withUnsafeMutableBufferPointer { bytes in
            for row in 0..<inside.height { bytes.extracting(rows[row]).update(repeating: level) }
        }
    }

    /// Lays an image of the same layout on this one, so that it fills `box`, which must lie inside.
    package mutating func paste(_ part: Raster, at box: Box) {
        precondition(part.layout == layout && part.size == box.size && box.intersection(size.box) == box)
        copy(part.size.box, of: part, to: box)
    }

    /// Both boxes are of one size, and lie inside their images.
    private mutating func copy(_ box: Box, of source: Raster, to target: Box) {
        let from = source.rows(of: box)
        let to = rows(of: target)
        bytes.withUnsafeMutableBufferPointer { bytes in
            source.bytes.withUnsafeBufferPointer { source in
                for row in 0..<box.height {
                    _ = bytes.extracting(to[row]).update(fromContentsOf: source.extracting(from[row]))
                }
            }
        }
    }

    /// Where the bytes of each of a box's rows are.
    private struct Rows {
        let start: Int
        let length: Int
        let pitch: Int

        subscript(row: Int) -> Range<Int> { start + row * pitch..<start + row * pitch + length }
    }

    private func rows(of box: Box) -> Rows {
        let depth = layout.bytesPerPixel
        return Rows(start: box.top * bytesPerRow + box.left * depth, length: box.width * depth, pitch: bytesPerRow)
    }
}
