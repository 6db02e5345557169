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
        self.depth = depth + depth % 2
        self.coarse = coarse
        outputs = matrices.reduce(0) { $0 + Self.padded($1.rows) }
        let panel = Kernels.panel
        let length = self.depth - coarse / 2
        panels = Array(repeating: 0, count: outputs * length)
        scales = Array(repeating: 0, count: outputs)
        biases = Array(repeating: spareBias, count: outputs)

        let slots = places.map { Slot(place: $0, coarse: coarse) }
        var first = 0
        for matrix in matrices {
            for row in 0..<matrix.rows {
                let output = first + row
                let target = output / panel * panel * length + output % panel * 2
                let source = row * matrix.columns
                for (input, slot) in slots.enumerated() {
                    panels[target + slot.offset] |= (matrix.values[source + input] & slot.mask) &<< slot.shift
                }
                scales[output] = matrix.scales[row] / Kernels.unit
                biases[output] = matrix.scales[row] * Float(matrix.values[source + slots.count])
            }
            first += Self.padded(matrix.rows)
        }
    }

    /// Where an input's weight lies in a panel, from the output's first weight on.
    private struct Slot {
        let offset: Int
        let mask: Int16
        let shift: Int16

        /// Two coarse weights share 16 bits, the first in the low byte. Each output has two such words side by side.
        init(place: Int, coarse: Int) {
            let isCoarse = place < coarse
            let word = isCoarse ? place / 2 : place - coarse / 2
            offset = word / 2 * 2 * Kernels.panel + word % 2
            mask = isCoarse ? 0xFF : ~0
            shift = isCoarse ? Int16(place % 2 * 8) : 0
        }
    }
}
