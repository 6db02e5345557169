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
            let maps = batch.map { reduce(image($0), using: kernels) }
            var lines: [Range<Int>] = []
            for map in maps {
                let start = lines.last?.upperBound ?? 0
                lines.append(start..<start + map.width)
            }
            var steps = FeatureMap(joining: maps)
            for layer in lstmLayers { steps = run(layer, along: lines, of: steps, using: kernels) }
            let lattice = classify(steps, using: kernels)
            for (index, line) in zip(batch, lines) { lattices[index] = lattice[line] }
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

    private func run(_ layer: [LSTM], along lines: [Range<Int>], of map: FeatureMap, using kernels: Kernels)
        -> FeatureMap
    {
        var result = FeatureMap(width: map.width, height: 1, depth: layer.reduce(0) { $0 + $1.cells })
        var offset = 0
        for lstm in layer {
            lstm.run(along: lines, of: map, into: &result, at: offset, using: kernels)
            offset += lstm.cells
        }
        return result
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
