/// A rectangle of whole pixels, counted from the top left. In JSON it is `[left, top, right, bottom]`.
public struct Box: Hashable, Sendable {
    /// The first column inside the box.
    public let left: Int
    /// The first row inside the box.
    public let top: Int
    /// The first column past the box.
    public let right: Int
    /// The first row past the box.
    public let bottom: Int

    package init(left: Int, top: Int, right: Int, bottom: Int) {
        self.left = left
        self.top = top
        self.right = max(left, right)
        self.bottom = max(top, bottom)
    }

    package init?(around boxes: [Box]) {
        guard let first = boxes.first else { return nil }
        self = boxes.reduce(first) { $0.union($1) }
    }

    package var width: Int { right - left }
    package var height: Int { bottom - top }
    package var area: Int { width * height }
    package var size: PixelSize { PixelSize(width: width, height: height) }
    package var center: Point { Point(x: Double(left + right) / 2, y: Double(top + bottom) / 2) }

    package func union(_ other: Box) -> Box {
        Box(
            left: min(left, other.left), top: min(top, other.top),
            right: max(right, other.right), bottom: max(bottom, other.bottom))
    }

    package func intersection(_ other: Box) -> Box? {
        let shared = Box(
            left: max(left, other.left), top: max(top, other.top),
            right: min(right, other.right), bottom: min(bottom, other.bottom))
        return shared.area > 0 ? shared : nil
    }

    /// Whether the two share more than half of the smaller one.
    package func covers(_ other: Box) -> Bool {
        (intersection(other)?.area ?? 0) > min(area, other.area) / 2
    }

    package func expanded(x: Int, y: Int) -> Box {
        Box(left: left - x, top: top - y, right: right + x, bottom: bottom + y)
    }

    package func offset(x: Int, y: Int) -> Box {
        Box(left: left + x, top: top + y, right: right + x, bottom: bottom + y)
    }
}

extension Box: Codable {
    /// Reads `[left, top, right, bottom]`.
    public init(from decoder: any Decoder) throws {
        var edges = try decoder.unkeyedContainer()
        try self.init(
            left: edges.decode(Int.self), top: edges.decode(Int.self),
            right: edges.decode(Int.self), bottom: edges.decode(Int.self))
    }

    /// Writes `[left, top, right, bottom]`.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode([left, top, right, bottom])
    }
}

package struct PixelSize: Hashable, Sendable, Codable {
    package let width: Int
    package let height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package init(nearestWidth width: Double, height: Double) {
        self.init(width: max(1, Int(nearest: width)), height: max(1, Int(nearest: height)))
    }

    package var area: Int { width * height }
    package var megapixels: Double { Double(width) * Double(height) / 1e6 }
    package var longerSide: Int { max(width, height) }
    package var shorterSide: Int { min(width, height) }
    package var box: Box { Box(left: 0, top: 0, right: width, bottom: height) }
    package var center: Point { box.center }
    package var transposed: PixelSize { PixelSize(width: height, height: width) }

    package func scaled(by factor: Double) -> PixelSize {
        PixelSize(nearestWidth: Double(width) * factor, height: Double(height) * factor)
    }
}
