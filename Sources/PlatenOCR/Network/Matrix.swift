/// A layer's matrix as a model file has it: each row is an output's weights, with its bias last.
struct Matrix {
    let rows: Int
    let columns: Int
    let values: [Int16]
    /// A weight is its value times its row's scale.
    let scales: [Float]

    func bias(of row: Int) -> Float { scales[row] * Float(values[(row + 1) * columns - 1]) }
}

extension Matrix {
    /// The largest weight of a row is rounded to no more than this, a little inside 16 bits.
    private static let largestValue: Float = 32000
    /// A row of zeros gets this scale, so that nothing is divided by zero.
    private static let smallestScale: Float = 1e-20

    init(rows: Int, columns: Int, floats: [Float]) {
        let rowValues = (0..<rows).map { floats[$0 * columns..<($0 + 1) * columns] }
        let scales = rowValues.map { max(($0.map(abs).max() ?? 0) / Self.largestValue, Self.smallestScale) }
        let values = zip(rowValues, scales).flatMap { row, scale in row.map { Int16(($0 / scale).rounded()) } }
        self.init(rows: rows, columns: columns, values: values, scales: scales)
    }
}
