import Glibc
import PlatenModel
import Testing

@testable import PlatenOCR

@Suite struct KernelTests {
    private func sigmoid(_ x: Float) -> Float { 1 / (1 + expf(-x)) }

    private func products(_ weights: Weights, of map: FeatureMap, using kernels: Kernels) -> [Float] {
        var sums = [Float](repeating: .nan, count: map.width * weights.outputs)
        let starts = (0..<map.width).map { Int32($0 * map.pitch) }
        kernels.multiply(map, at: starts, by: weights, adding: false, to: &sums)
        return sums
    }

    private func matrix(_ rows: Int, _ inputs: Int, value: () -> Int16) -> Matrix {
        let values = (0..<rows * (inputs + 1)).map { _ in value() }
        return Matrix(rows: rows, columns: inputs + 1, values: values, scales: Array(repeating: 1, count: rows))
    }

    @Test(arguments: Kernels.available, [(1, 1, 1), (5, 9, 16), (13, 64, 111), (48, 321, 40), (7, 40, 80)])
    func smallWeightsGiveTheExactSums(kernels: Kernels, shape: (rows: Int, inputs: Int, outputs: Int)) {
        var random = SeededGenerator(seed: UInt64(shape.inputs))
        let matrix = matrix(shape.outputs, shape.inputs) { .random(in: -15...15, using: &random) }
        let weights = Weights([matrix], offsets: Array(0..<shape.inputs), encoding: Encoding(zero: 64, unit: 1))
        var map = FeatureMap(width: shape.rows, height: 1, depth: shape.inputs)
        map.values = map.values.map { _ in .random(in: 0...127, using: &random) }
        let sums = products(weights, of: map, using: kernels)
        for (row, output) in (0..<shape.rows * shape.outputs).map({ $0.quotientAndRemainder(dividingBy: shape.outputs) }
        ) {
            let own = matrix.values[(output * matrix.columns)...].prefix(matrix.columns).map(Int.init)
            let sum = zip(own.dropLast(), map.values[(row * shape.inputs)...]).reduce(own.last!) {
                $0 + $1.0 * (Int($1.1) - 64)
            }
            #expect(sums[row * weights.outputs + output] == Float(sum))
        }
    }

    @Test(arguments: Kernels.available, [-32000, -128, 127, 32000] as [Int16])
    func theLargestWeightsAndInputsOverflowNothing(kernels: Kernels, weight: Int16) {
        let weights = Weights(
            [matrix(1, 200) { weight }], offsets: Array(0..<200), encoding: Encoding(zero: 0, unit: 1))
        let sum = products(weights, of: FeatureMap(width: 1, height: 1, depth: 200, filledWith: 127), using: kernels)[0]
        #expect(abs(sum / (Float(weight) * (200 * 127 + 1)) - 1) < 0.03)
    }

    /// Each input is the largest or nothing, by the sign of the weights that it meets, which strains the 16-bit sums most.
    @Test(arguments: Kernels.available, [1, -1]) func largeWeightsGiveTheExactSumsAsStored(kernels: Kernels, sign: Int8)
    {
        var random = SeededGenerator(seed: 5)
        let matrix = matrix(1, 320) { .random(in: -128...127, using: &random) }
        let weights = Weights([matrix], offsets: Array(0..<320), encoding: Encoding(zero: 0, unit: 1))
        let stored = (0..<320).map {
            weights.panels[$0 / Kernels.group * Kernels.panel * Kernels.group + $0 % Kernels.group]
        }
        var map = FeatureMap(width: 1, height: 1, depth: 320)
        map.values.replaceSubrange(0..<320, with: stored.map { $0.signum() == sign ? 127 : 0 })
        let sum = zip(stored, map.values).reduce(0) { $0 + Int($1.0) * Int($1.1) }
        #expect(abs(sum) > 8 * Int(Int16.max))
        #expect(products(weights, of: map, using: kernels)[0] == Float(sum) * weights.scales[0] + weights.biases[0])
    }

    @Test(arguments: Kernels.available) func everySetGivesThePortableOnesBitsWithAnyWeights(kernels: Kernels) {
        var random = SeededGenerator(seed: 8)
        let matrix = matrix(80, 333) { .random(in: -128...127, using: &random) }
        let weights = Weights([matrix], offsets: Array(0..<333), encoding: .signed)
        var map = FeatureMap(width: 29, height: 1, depth: 333)
        map.values = map.values.map { _ in Bool.random(using: &random) ? 127 : 0 }
        #expect(products(weights, of: map, using: kernels) == products(weights, of: map, using: .portable))
    }

    @Test(arguments: Kernels.available) func aSecondProductIsAdded(kernels: Kernels) {
        let weights = Weights([matrix(1, 4) { 2 }], offsets: [0, 1, 2, 3], encoding: Encoding(zero: 0, unit: 1))
        var sums = [Float](repeating: 100, count: 16)
        let map = FeatureMap(width: 1, height: 1, depth: 4, filledWith: 3)
        kernels.multiply(map, at: [0], by: weights, adding: true, to: &sums)
        #expect(sums[0] == 126)
    }

    @Test(arguments: Kernels.available) func activationsAreRoundedToTheNearestStep(kernels: Kernels) {
        let sums = (0..<1600).map { Float($0 - 800) / 37 }
        var tangents = [UInt8](repeating: 0, count: 1600)
        var rectified = tangents
        kernels.activate(.tanh, sums, count: 1600, into: &tangents, at: 0)
        kernels.activate(.relu, sums, count: 1600, into: &rectified, at: 0)
        #expect(zip(sums, tangents).allSatisfy { abs(64 + tanhf($0) * 63 - Float($1)) < 0.51 })
        #expect(
            zip(sums, rectified).allSatisfy { abs(min(max(0, $0) * Encoding.rectified.unit, 127) - Float($1)) < 0.51 })
    }

    @Test(arguments: Kernels.available) func aStepOfTheLSTMFollowsItsEquations(kernels: Kernels) {
        var random = SeededGenerator(seed: 3)
        let gates = (0..<2 * 4 * 32).map { _ in Float.random(in: -12...12, using: &random) }
        let before = (0..<64).map { _ in Float.random(in: -3...3, using: &random) }
        var state = before
        var outputs = [UInt8](repeating: 0, count: 64)
        kernels.lstmStep(gates, cells: 32, state: &state, into: &outputs, at: [32, 0])
        for index in 0..<64 {
            let gate = (0..<4).map { gates[index / 32 * 128 + $0 * 32 + index % 32] }
            let kept = sigmoid(gate[2]) * before[index] + sigmoid(gate[1]) * tanhf(gate[0])
            #expect(abs(state[index] - kept) < 0.001)
            #expect(abs(Float(outputs[(index + 32) % 64]) - 64 - 63 * sigmoid(gate[3]) * tanhf(kept)) < 0.55)
        }
    }

    @Test(arguments: Kernels.available) func softmaxGivesProbabilities(kernels: Kernels) {
        var random = SeededGenerator(seed: 4)
        let sums = (0..<47).map { _ in Float.random(in: -30...30, using: &random) } + [-1e9]
        var result = sums
        #expect(kernels.softmax(&result, in: 0..<48) == sums.firstIndex(of: sums.max()!))
        let total = sums.reduce(0) { $0 + expf($1 - sums.max()!) }
        #expect(zip(sums, result).allSatisfy { abs(expf($0 - sums.max()!) / total - $1) < 0.0001 })
    }

    @Test func aConvolutionSeesEachPatchColumnByColumnInsideZeros() {
        var map = FeatureMap(width: 3, height: 2, depth: 1)
        map.values.replaceSubrange(0..<6, with: [11, 12, 13, 14, 15, 16])
        let window = Window(
            size: PixelSize(width: 2, height: 2), stride: PixelSize(width: 2, height: 1),
            padding: PixelSize(width: 1, height: 0))
        let matrix = Matrix(rows: 1, columns: 5, values: [1, 2, 10, 20, 0], scales: [1])
        let encoding = Encoding(zero: 10, unit: 1)
        let weights = Weights(
            [matrix], offsets: window.offsets(of: Channels(places: [0], depth: 1), rows: 2), encoding: encoding)
        Convolution(window: window, weights: weights, encoding: encoding).sum(over: map, using: .chosen) {
            places, sums in
            #expect(places.map { sums[$0 * 16] } == [50, 181])
        }
    }

    @Test func maxPoolingTakesTheLargestOfEachChannel() {
        var map = FeatureMap(width: 4, height: 2, depth: 16)
        let pairs: [[UInt8]] = [[1, 9], [5, 8], [3, 2], [4, 7], [0, 6], [1, 7], [9, 2], [8, 1]]
        for (place, pair) in pairs.enumerated() { map.values.replaceSubrange(16 * place..<16 * place + 2, with: pair) }
        let size = PixelSize(width: 2, height: 2)
        let pooled = Window(size: size, stride: size).maxPool(map).values
        #expect([0, 1, 16, 17].map { pooled[$0] } == [5, 9, 9, 7])
    }
}
