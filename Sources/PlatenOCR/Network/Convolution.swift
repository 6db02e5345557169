import PlatenModel

/// A matrix applied to every patch of a feature map.
struct Convolution {
    let window: Window
    let weights: Weights
    /// How its inputs are stored.
    let encoding: Encoding

    /// This many patches, and their sums, fit into the processor's caches beside some panels of weights.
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
        let source = window.padded(map, zero: encoding.zero)
        let columnsAtOnce = max(1, min(width, Self.patchesAtOnce / height))
        let across = window.stride.width * source.pitch
        let down = window.stride.height * source.depth
        var starts = (0..<columnsAtOnce * height).map { Int32($0 / height * across + $0 % height * down) }
        var sums = [Float](repeating: 0, count: starts.count * weights.outputs)
        let advance = Int32(columnsAtOnce * across)
        for first in stride(from: 0, to: width * height, by: starts.count) {
            starts.removeLast(max(0, first + starts.count - width * height))
            kernels.multiply(source, at: starts, by: weights, adding: false, to: &sums)
            take(first..<first + starts.count, &sums)
            for index in starts.indices { starts[index] &+= advance }
        }
    }
}
