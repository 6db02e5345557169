import PlatenModel

/// The patch of a feature map that one output looks at.
struct Window {
    var size = PixelSize(width: 1, height: 1)
    var stride = PixelSize(width: 1, height: 1)
    var padding = PixelSize(width: 0, height: 0)

    func columns(over width: Int) -> Int {
        max(0, width + 2 * padding.width - size.width + stride.width) / stride.width
    }

    func rows(over height: Int) -> Int {
        max(0, height + 2 * padding.height - size.height + stride.height) / stride.height
    }

    /// Where a patch's values lie from its corner, column by column, in a padded map of so many rows.
    func offsets(of channels: Channels, rows: Int) -> [Int] {
        let height = rows + 2 * padding.height
        return (0..<size.width).flatMap { x in
            (0..<size.height).flatMap { y in channels.places.map { (x * height + y) * channels.depth + $0 } }
        }
    }

    /// Max pooling: the largest value of each channel in each patch. The depth is whole panels.
    func maxPool(_ map: FeatureMap) -> FeatureMap {
        var result = FeatureMap(width: columns(over: map.width), height: rows(over: map.height), depth: map.depth)
        let corners = (0..<result.width).map { $0 * size.width * map.pitch }
        let offsets = offsets(of: Channels(places: [0], depth: map.depth), rows: map.height)
        let height = result.height
        let depth = map.depth
        result.values.withUnsafeMutableBufferPointer { maxima in
            map.values.withUnsafeBufferPointer { values in
                for (x, corner) in corners.enumerated() {
                    for y in 0..<height {
                        let target = (x * height + y) * depth
                        let source = corner + y * size.height * depth
                        Self.pool(values, at: source, offsets: offsets, into: maxima, target..<target + depth)
                    }
                }
            }
        }
        return result
    }

    private static func pool(
        _ values: UnsafeBufferPointer<UInt8>, at source: Int, offsets: [Int],
        into maxima: UnsafeMutableBufferPointer<UInt8>, _ targets: Range<Int>
    ) {
        typealias Panel = SIMD16<UInt8>
        for first in Swift.stride(from: 0, to: targets.count, by: Panel.scalarCount) {
            var largest = Panel.zero
            for offset in offsets {
                let panel = UnsafeRawBufferPointer(values).loadUnaligned(
                    fromByteOffset: source &+ offset &+ first, as: Panel.self)
                largest = pointwiseMax(largest, panel)
            }
            UnsafeMutableRawBufferPointer(maxima).storeBytes(
                of: largest, toByteOffset: targets.lowerBound &+ first, as: Panel.self)
        }
    }

    /// The feature map inside a border of zeros, so that no patch reaches past it.
    func padded(_ map: FeatureMap, zero: UInt8) -> FeatureMap {
        guard padding.width > 0 || padding.height > 0 else { return map }
        var result = FeatureMap(
            width: map.width + 2 * padding.width, height: map.height + 2 * padding.height, depth: map.depth,
            filledWith: zero)
        for x in 0..<map.width {
            let start = (x + padding.width) * result.pitch + padding.height * map.depth
            result.values.copy(map.values, x * map.pitch..<(x + 1) * map.pitch, to: start)
        }
        return result
    }
}
