import PlatenModel

/// The patch of a plane that one output looks at.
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

    /// The largest value of each channel in each patch.
    func maxima(of plane: FeatureMap) -> FeatureMap {
        var result = FeatureMap(width: columns(over: plane.width), height: rows(over: plane.height), depth: plane.depth)
        let (width, height, depth) = (result.width, result.height, plane.depth)
        result.values.withUnsafeMutableBufferPointer { maxima in
            maxima.update(repeating: .min)
            plane.values.withUnsafeBufferPointer { values in
                for x in 0..<width * size.width {
                    for y in 0..<height * size.height {
                        let target = (x / size.width * height + y / size.height) * depth
                        let source = (x * plane.height + y) * depth
                        for channel in 0..<depth {
                            maxima[target &+ channel] = max(maxima[target &+ channel], values[source &+ channel])
                        }
                    }
                }
            }
        }
        return result
    }

    /// The plane inside a border of zeros, so that no patch reaches past it.
    func padding(_ plane: FeatureMap) -> FeatureMap {
        guard padding.width > 0 || padding.height > 0 else { return plane }
        var result = FeatureMap(
            width: plane.width + 2 * padding.width, height: plane.height + 2 * padding.height, depth: plane.depth)
        let column = plane.height * plane.depth
        for x in 0..<plane.width {
            let start = ((x + padding.width) * result.height + padding.height) * plane.depth
            result.values.copy(plane.values, x * column..<(x + 1) * column, to: start)
        }
        return result
    }
}

/// A matrix applied to every patch of a plane.
struct Convolution {
    let window: Window
    let weights: Weights

    /// This many patches, and their sums, fit into the processor's caches beside a panel of weights.
    private static let patchesAtOnce = 48

    func apply(_ activation: Kernels.Activation, to plane: FeatureMap, using kernels: Kernels) -> FeatureMap {
        var result = FeatureMap(
            width: window.columns(over: plane.width), height: window.rows(over: plane.height), depth: weights.outputs)
        sum(over: plane, using: kernels) { places, sums in
            kernels.activate(
                activation, sums, count: places.count * weights.outputs, into: &result.values,
                at: places.lowerBound * weights.outputs)
        }
        return result
    }

    /// Hands the sums for one stretch of places after another to `take`.
    func sum(over plane: FeatureMap, using kernels: Kernels, take: (Range<Int>, inout [Float]) -> Void) {
        let (width, height) = (window.columns(over: plane.width), window.rows(over: plane.height))
        let (source, columnsAtOnce) = (window.padding(plane), max(1, Self.patchesAtOnce / height))
        var patches = [Int16](repeating: 0, count: columnsAtOnce * height * weights.depth + Kernels.panel)
        var sums = [Float](repeating: 0, count: columnsAtOnce * height * weights.outputs)
        for first in stride(from: 0, to: width, by: columnsAtOnce) {
            let count = min(columnsAtOnce, width - first)
            for column in 0..<count {
                kernels.gather(
                    window, column: first + column, of: source, depth: weights.depth, into: &patches,
                    from: column * height)
            }
            kernels.multiply(patches, rows: count * height, by: weights, into: &sums)
            take(first * height..<(first + count) * height, &sums)
        }
    }
}
