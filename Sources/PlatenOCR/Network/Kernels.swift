import CRecognizerKernels
import PlatenModel
import PlatenSystem

/// One set of SIMD loops, behind arrays whose sizes are checked. All sets give the same bits.
package struct Kernels: @unchecked Sendable {
    enum Activation {
        case tanh, relu

        var encoding: Encoding { self == .tanh ? .signed : .rectified }
    }

    private let table: PlatenKernels

    /// Counts of outputs are padded to a multiple of this.
    static let panel = Int(PLATEN_PANEL)
    /// Inputs are taken in groups of this many neighbours.
    static let group = Int(PLATEN_GROUP)
    /// The groups whose products some sets add up in 16 bits.
    static let run = Int(PLATEN_RUN)
    static let largestInput = Int(PLATEN_LARGEST_INPUT)

    static let portable = Kernels(table: platen_portable_kernels().pointee)
    /// The sets that this processor can run, the fastest first.
    package static let available =
        [platen_avx512_vnni_kernels(), platen_avx_vnni_kernels(), platen_avx2_kernels(), platen_arm_dot_kernels()]
        .compactMap { $0.map { Kernels(table: $0.pointee) } } + [portable]

    /// The environment variable that names a set to use in place of the fastest.
    package static let variable = "PLATEN_KERNELS"
    package static let chosen = available.first { $0.name == Host.variable(variable) } ?? available[0]

    package var name: String { String(cString: table.name) }

    /// Multiplies the rows of inputs that start at these offsets in a feature map.
    func multiply(_ map: FeatureMap, at starts: [Int32], by weights: Weights, adding: Bool, to sums: inout [Float]) {
        precondition(starts.allSatisfy { $0 >= 0 && Int($0) + weights.reach <= map.values.count })
        precondition(sums.count >= starts.count * weights.outputs)
        table.multiply(
            map.values, starts, starts.count, weights.panels, weights.places, weights.places.count, weights.scales,
            weights.biases, weights.outputs, adding, &sums)
    }

    func activate(_ activation: Activation, _ sums: [Float], count: Int, into values: inout [UInt8], at start: Int) {
        precondition(count % Self.panel == 0 && sums.count >= count && start >= 0 && values.count >= start + count)
        withUnsafeMutablePointer(to: &values, at: start) { result in
            switch activation {
            case .tanh: table.tanh(sums, count, result)
            case .relu: table.rectify(sums, count, Encoding.rectified.unit, result)
            }
        }
    }

    /// One step of an LSTM in as many sequences as there are targets, which are offsets in `values`.
    func lstmStep(_ gates: [Float], cells: Int, state: inout [Float], into values: inout [UInt8], at targets: [Int32]) {
        precondition(cells % Self.panel == 0 && min(gates.count / LSTM.gateCount, state.count) >= targets.count * cells)
        precondition(targets.allSatisfy { $0 >= 0 && Int($0) + cells <= values.count })
        table.lstm_step(gates, targets.count, cells, &state, &values, targets)
    }

    /// Turns a stretch of sums into probabilities, and returns the place of the largest within it.
    func softmax(_ sums: inout [Float], in range: Range<Int>) -> Int {
        precondition(range.count % Self.panel == 0 && !range.isEmpty && range.upperBound <= sums.count)
        var largest = 0
        withUnsafeMutablePointer(to: &sums, at: range.lowerBound) { largest = table.softmax($0, range.count) }
        return largest
    }

    private func withUnsafeMutablePointer<T>(
        to array: inout [T], at index: Int, _ body: (UnsafeMutablePointer<T>) -> Void
    ) {
        array.withUnsafeMutableBufferPointer { buffer in buffer.baseAddress.map { body($0 + index) } }
    }
}
