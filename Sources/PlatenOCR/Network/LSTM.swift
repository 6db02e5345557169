/// An LSTM. It takes one step in many sequences at once, so that each weight is fetched once for all of them.
struct LSTM {
    /// The four gates, over the input and then the previous output.
    let weights: Weights
    let isReversed: Bool

    var cells: Int { weights.outputs / Self.gateCount }

    /// The candidate, and the input, forget and output gates.
    static let gateCount = 4
    /// Enough columns to keep the kernels busy, and few enough for their state to stay in the cache.
    private static let columnsAtOnce = 48

    /// Runs along lines of one row each, which are sorted from the widest down.
    ///
    /// - Parameter offset: Where in the depth of each of `results` the outputs go.
    func run(along lines: [FeatureMap], into results: inout [FeatureMap], at offset: Int, using kernels: Kernels) {
        var batch = Batch(self, sequences: lines.count)
        var running = lines.count
        for step in 0..<(lines.first?.width ?? 0) {
            // A line leaves at its own end, and is never padded: stock models read padding as signs.
            while lines[running - 1].width <= step { running -= 1 }
            func place(in line: Int) -> Int { isReversed ? lines[line].width - 1 - step : step }
            for line in 0..<running { batch.feed(line, lines[line].values, lines[line].range(at: place(in: line))) }
            batch.step(running, using: kernels)
            for line in 0..<running {
                let start = place(in: line) * results[line].depth + offset
                results[line].values.copy(batch.outputs, line * cells..<(line + 1) * cells, to: start)
            }
        }
    }

    /// Runs down each column, and keeps only its last output.
    func summarize(columnsOf map: FeatureMap, using kernels: Kernels) -> FeatureMap {
        var result = FeatureMap(width: map.width, height: 1, depth: cells)
        var batch = Batch(self, sequences: Self.columnsAtOnce)
        for first in stride(from: 0, to: map.width, by: Self.columnsAtOnce) {
            let count = min(Self.columnsAtOnce, map.width - first)
            batch.reset()
            for row in 0..<map.height {
                for column in 0..<count {
                    batch.feed(column, map.values, map.range(at: (first + column) * map.height + row))
                }
                batch.step(count, using: kernels)
            }
            result.values.copy(batch.outputs, 0..<count * cells, to: first * cells)
        }
        return result
    }

    /// The state of some sequences, and the room to take a step in them.
    private struct Batch {
        private let weights: Weights
        private let cells: Int
        private var inputs: [Int16]
        private var gates: [Float]
        private var state: [Float]
        private(set) var outputs: [Int16]

        init(_ lstm: LSTM, sequences: Int) {
            weights = lstm.weights
            cells = lstm.cells
            inputs = Array(repeating: 0, count: sequences * weights.depth)
            gates = Array(repeating: 0, count: sequences * weights.outputs)
            state = Array(repeating: 0, count: sequences * cells)
            outputs = Array(repeating: 0, count: sequences * cells)
        }

        mutating func reset() {
            outputs.clear(outputs.indices)
            for index in state.indices { state[index] = 0 }
        }

        mutating func feed(_ sequence: Int, _ values: [Int16], _ range: Range<Int>) {
            inputs.copy(values, range, to: sequence * weights.depth)
            inputs.copy(outputs, sequence * cells..<(sequence + 1) * cells, to: sequence * weights.depth + range.count)
        }

        mutating func step(_ sequences: Int, using kernels: Kernels) {
            kernels.multiply(inputs, rows: sequences, by: weights, into: &gates)
            kernels.lstmStep(gates, rows: sequences, cells: cells, state: &state, into: &outputs)
        }
    }
}
