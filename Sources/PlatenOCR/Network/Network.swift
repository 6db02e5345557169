/// A line recognizer's layers: some that bring a line down to one row, LSTMs along that row, and the classes.
struct Network {
    /// A layer that works on one line at a time.
    enum Reduction {
        case convolution(Convolution, Kernels.Activation)
        case maxPool(Window)
        case summary(LSTM)
    }

    /// The height of a line's image.
    let height: Int
    /// The columns of the image for each step of the result.
    let columnsInStep: Int
    let reductions: [Reduction]
    /// The LSTM layers, one after the other. The LSTMs of one layer run side by side.
    let lstmLayers: [[LSTM]]
    let classifier: Convolution
    let classes: Int

    /// Enough lines to keep the kernels busy, and few enough for their state to stay in the cache.
    private static let linesAtOnce = 24

    /// Reads lines of the given widths. Their images are asked for only when they are needed.
    func read(widths: [Int], using kernels: Kernels, image: (Int) -> FeatureMap) -> [Lattice] {
        var lattices = [Lattice](repeating: Lattice(), count: widths.count)
        let order = widths.indices.sorted { widths[$0] > widths[$1] }
        for first in stride(from: 0, to: order.count, by: Self.linesAtOnce) {
            let batch = order[first...].prefix(Self.linesAtOnce)
            var lines = batch.map { reduce(image($0), using: kernels) }
            for layer in lstmLayers { lines = run(layer, along: lines, using: kernels) }
            for (index, line) in zip(batch, lines) { lattices[index] = classify(line, using: kernels) }
        }
        return lattices
    }

    private func reduce(_ image: FeatureMap, using kernels: Kernels) -> FeatureMap {
        reductions.reduce(image) { map, reduction in
            switch reduction {
            case .convolution(let convolution, let activation): convolution.apply(activation, to: map, using: kernels)
            case .maxPool(let window): window.maxPool(map)
            case .summary(let lstm): lstm.summarize(columnsOf: map, using: kernels)
            }
        }
    }

    private func run(_ layer: [LSTM], along lines: [FeatureMap], using kernels: Kernels) -> [FeatureMap] {
        let depth = layer.reduce(0) { $0 + $1.cells }
        var results = lines.map { FeatureMap(width: $0.width, height: 1, depth: depth) }
        var offset = 0
        for lstm in layer {
            lstm.run(along: lines, into: &results, at: offset, using: kernels)
            offset += lstm.cells
        }
        return results
    }

    private func classify(_ line: FeatureMap, using kernels: Kernels) -> Lattice {
        var lattice = Lattice(capacity: line.width)
        let outputs = classifier.weights.outputs
        classifier.sum(over: line, using: kernels) { steps, sums in
            for start in stride(from: 0, to: steps.count * outputs, by: outputs) {
                let best = kernels.softmax(&sums, in: start..<start + outputs)
                lattice.append(sums[start..<start + classes], best: min(best, classes - 1))
            }
        }
        return lattice
    }
}
