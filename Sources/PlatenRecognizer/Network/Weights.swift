/// A layer's matrix as a model file has it: each row is an output's weights, with its bias last.
struct Matrix {
    let rows: Int
    let columns: Int
    let values: [Int16]
    /// A weight is its value times its row's scale.
    let scales: [Float]
}

extension Matrix {
    /// Rounds each row to as many bits as its sum has room for, whatever the inputs.
    init(rows: Int, columns: Int, floats: [Float]) {
        let rowValues = (0..<rows).map { floats[$0 * columns..<($0 + 1) * columns] }
        let scales = rowValues.map { row in
            let sum = row.reduce(0) { $0 + abs($1) }
            return max(sum / Float(Weights.largestSum - columns), (row.map(abs).max() ?? 0) / 32000, 1e-20)
        }
        let values = zip(rowValues, scales).flatMap { row, scale in row.map { Int16(($0 / scale).rounded()) } }
        self.init(rows: rows, columns: columns, values: values, scales: scales)
    }
}

/// Matrices laid out for the kernels, one above the other, each padded to whole panels.
struct Weights {
    /// The length of an input row, which is even.
    let depth: Int
    let outputs: Int
    private(set) var panels: [Int16]
    private(set) var scales: [Float]
    private(set) var biases: [Float]

    /// A row whose magnitudes add up to no more than this cannot overflow 32 bits.
    static let largestSum = 65000

    static func padded(_ count: Int) -> Int { (count + Kernels.panel - 1) / Kernels.panel * Kernels.panel }

    /// - Parameters:
    ///   - places: For each of the matrices' inputs, its place in an input row.
    ///   - spareBias: The sum of each output that only fills a panel.
    init(_ matrices: [Matrix], places: [Int], depth: Int, spareBias: Float = 0) {
        self.depth = depth + depth % 2
        outputs = matrices.reduce(0) { $0 + Self.padded($1.rows) }
        panels = Array(repeating: 0, count: outputs * self.depth)
        scales = Array(repeating: 0, count: outputs)
        biases = Array(repeating: spareBias, count: outputs)
        let (panel, offsets) = (Kernels.panel, places.map { $0 / 2 * 2 * Kernels.panel + $0 % 2 })
        var first = 0
        for matrix in matrices {
            for row in 0..<matrix.rows {
                let output = first + row
                let (target, source) = (output / panel * panel * self.depth + output % panel * 2, row * matrix.columns)
                for input in offsets.indices { panels[target + offsets[input]] = matrix.values[source + input] }
                scales[output] = matrix.scales[row] / Kernels.unit
                biases[output] = matrix.scales[row] * Float(matrix.values[source + offsets.count])
            }
            first += Self.padded(matrix.rows)
        }
    }
}
