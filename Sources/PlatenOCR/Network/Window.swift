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

    /// Max pooling: the largest value of each channel in each patch.
    func maxPool(_ map: FeatureMap) -> FeatureMap {
        var result = FeatureMap(width: columns(over: map.width), height: rows(over: map.height), depth: map.depth)
        let width = result.width
        let height = result.height
        let depth = map.depth
        result.values.withUnsafeMutableBufferPointer { maxima in
            maxima.update(repeating: .min)
            map.values.withUnsafeBufferPointer { values in
                for x in 0..<width * size.width {
                    for y in 0..<height * size.height {
                        let target = (x / size.width * height + y / size.height) * depth
                        let source = (x * map.height + y) * depth
                        for channel in 0..<depth {
                            maxima[target &+ channel] = max(maxima[target &+ channel], values[source &+ channel])
                        }
                    }
                }
            }
        }
        return result
    }

    /// The feature map inside a border of zeros, so that no patch reaches past it.
    func padded(_ map: FeatureMap) -> FeatureMap {
        guard padding.width > 0 || padding.height > 0 else { return map }
        var result = FeatureMap(
            width: map.width + 2 * padding.width, height: map.height + 2 * padding.height, depth: map.depth)
        let columnLength = map.height * map.depth
        for x in 0..<map.width {
            let start = ((x + padding.width) * result.height + padding.height) * map.depth
            result.values.copy(map.values, x * columnLength..<(x + 1) * columnLength, to: start)
        }
        return result
    }
}
