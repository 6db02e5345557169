import PlatenModel

/// A matrix applied to every patch of a feature map.
struct Convolution {
    let window: Window
    let weights: Weights

    /// This many patches, and their sums, fit into the processor's caches beside a panel of weights.
    private static let patchesAtOnce = 48

    func apply(_ activation: Kernels.Activation, to map: FeatureMap, using kernels: Kernels) -> FeatureMap {
        var result = FeatureMap(
            width: window.columns(over: map.width), height: window.rows(over: map.height), depth: weights.outputs)
        sum(over: map, using: kernels) { places, sums in
            kernels.activate(
                activation, sums, count: places.count * weights.outputs, into: &result.values,
                at: places.lowerBound * weights.outputs)
        }
        return result
    }

    /// Hands the sums for one stretch of places after another to `take`.
    func sum(over map: FeatureMap, using kernels: Kernels, take: (Range<Int>, inout [Float]) -> Void) {
        let width = window.columns(over: map.width)
        let height = window.rows(over: map.height)
        let source = window.padded(map)
        let columnsAtOnce = max(1, Self.patchesAtOnce / height)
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
