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
    /// The inputs from the start of a row that are taken in 8 bits.
    let coarse: Int
    let outputs: Int
    private(set) var panels: [Int16]
    private(set) var scales: [Float]
    private(set) var biases: [Float]

    /// A row whose magnitudes add up to no more than this cannot overflow 32 bits.
    static let largestSum = 65000

    static func padded(_ count: Int) -> Int { (count + Kernels.panel - 1) / Kernels.panel * Kernels.panel }

    /// - Parameters:
    ///   - places: For each of the matrices' inputs, its place in an input row.
    ///   - rectified: The inputs from the start of a row that come from a ReLU.
    ///   - spareBias: The sum of each output that only fills a panel.
    init(_ matrices: [Matrix], places: [Int], depth: Int, rectified: Int = 0, spareBias: Float = 0) {
        let areBytes = rectified > 0 && matrices.allSatisfy { $0.values.allSatisfy { Int8(exactly: $0) != nil } }
        let coarse = areBytes ? rectified / Kernels.block * Kernels.block : 0
        (self.depth, self.coarse) = (depth + depth % 2, coarse)
        outputs = matrices.reduce(0) { $0 + Self.padded($1.rows) }
        let (panel, length) = (Kernels.panel, self.depth - coarse / 2)
        panels = Array(repeating: 0, count: outputs * length)
        scales = Array(repeating: 0, count: outputs)
        biases = Array(repeating: spareBias, count: outputs)

        // Two coarse weights share one place in a panel, the first in its low byte.
        let seats = places.map { place -> (offset: Int, mask: Int16, shift: Int16) in
            let shared = place < coarse ? place / 2 : place - coarse / 2
            return (
                shared / 2 * 2 * panel + shared % 2, place < coarse ? 255 : ~0,
                place < coarse ? Int16(place % 2 * 8) : 0
            )
        }
        var first = 0
        for matrix in matrices {
            for row in 0..<matrix.rows {
                let output = first + row
                let (target, source) = (output / panel * panel * length + output % panel * 2, row * matrix.columns)
                for (input, seat) in seats.enumerated() {
                    panels[target + seat.offset] |= (matrix.values[source + input] & seat.mask) &<< seat.shift
                }
                scales[output] = matrix.scales[row] / Kernels.unit
                biases[output] = matrix.scales[row] * Float(matrix.values[source + seats.count])
            }
            first += Self.padded(matrix.rows)
        }
    }
}
