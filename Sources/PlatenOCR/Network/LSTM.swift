/// An LSTM. It takes one step in many sequences at once, so that each weight is fetched once for all of them.
struct LSTM {
    /// The four gates, over the input and over the previous output.
    let inputWeights: Weights
    let recurrentWeights: Weights
    let isReversed: Bool

    var cells: Int { inputWeights.outputs / Self.gateCount }

    /// The candidate, and the input, forget and output gates.
    static let gateCount = 4
    /// Enough columns to keep the kernels busy, and few enough for their state to stay in the cache.
    private static let columnsAtOnce = 24

    /// Runs along some stretches of a map of one row, which are sorted from the widest down.
    ///
    /// - Parameter offset: Where in the depth of `result` the outputs go.
    func run(
        along lines: [Range<Int>], of map: FeatureMap, into result: inout FeatureMap, at offset: Int,
        using kernels: Kernels
    ) {
        let firsts = lines.map { isReversed ? $0.upperBound - 1 : $0.lowerBound }
        let direction = isReversed ? -1 : 1
        var batch = Batch(
            self, sources: firsts.map { $0 * map.depth }, sourceStep: direction * map.depth,
            targets: firsts.map { $0 * result.depth + offset }, targetStep: direction * result.depth)
        for step in 0..<(lines.first?.count ?? 0) {
            // A line leaves at its own end, and is never padded: stock models read padding as signs.
            while lines[batch.count - 1].count <= step { batch.removeLast() }
            batch.step(over: map, into: &result, using: kernels)
        }
    }

    /// Runs down each column, and keeps only its last output.
    func summarize(columnsOf map: FeatureMap, using kernels: Kernels) -> FeatureMap {
        var result = FeatureMap(width: map.width, height: 1, depth: cells)
        for first in stride(from: 0, to: map.width, by: Self.columnsAtOnce) {
            let columns = first..<min(map.width, first + Self.columnsAtOnce)
            var batch = Batch(
                self, sources: columns.map { $0 * map.pitch }, sourceStep: map.depth,
                targets: columns.map { $0 * cells }, targetStep: 0)
            for _ in 0..<map.height { batch.step(over: map, into: &result, using: kernels) }
        }
        return result
    }

    /// The state of some sequences, and the offsets of their next inputs and of their latest outputs.
    private struct Batch {
        private let lstm: LSTM
        private var sources: [Int32]
        private let sourceStep: Int32
        private var targets: [Int32]
        private let targetStep: Int32
        private var gates: [Float]
        private var state: [Float]
        private var hasStarted = false

        init(_ lstm: LSTM, sources: [Int], sourceStep: Int, targets: [Int], targetStep: Int) {
            self.lstm = lstm
            self.sources = sources.map { Int32($0) }
            self.sourceStep = Int32(sourceStep)
            self.targets = targets.map { Int32($0) }
            self.targetStep = Int32(targetStep)
            gates = Array(repeating: 0, count: sources.count * lstm.inputWeights.outputs)
            state = Array(repeating: 0, count: sources.count * lstm.cells)
        }

        var count: Int { sources.count }

        mutating func removeLast() {
            sources.removeLast()
            targets.removeLast()
        }

        mutating func step(over map: FeatureMap, into result: inout FeatureMap, using kernels: Kernels) {
            kernels.multiply(map, at: sources, by: lstm.inputWeights, adding: false, to: &gates)
            if hasStarted {
                kernels.multiply(result, at: targets, by: lstm.recurrentWeights, adding: true, to: &gates)
                for index in targets.indices { targets[index] &+= targetStep }
            }
            kernels.lstmStep(gates, cells: lstm.cells, state: &state, into: &result.values, at: targets)
            for index in sources.indices { sources[index] &+= sourceStep }
            hasStarted = true
        }
    }
}
