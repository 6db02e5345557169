/// Matrices laid out for the kernels, one above the other, each padded to whole panels.
struct Weights {
    let outputs: Int
    /// Where each group of inputs lies, from the start of a row.
    let places: [Int32]
    private(set) var panels: [Int8]
    private(set) var scales: [Float]
    private(set) var biases: [Float]

    /// The bytes from a row's start to the end of its last group.
    var reach: Int { Int(places.last ?? 0) + Kernels.group }

    /// The weights whose products share a sum of 16 bits.
    private static let weightsInSum = Kernels.run * Kernels.group / 2
    /// Those of one sign may add up to this before they are rounded, which can add a half to each.
    private static let largestSum = Float(Int(Int16.max) / Kernels.largestInput - weightsInSum / 2)

    static func padded(_ count: Int) -> Int { (count + Kernels.panel - 1) / Kernels.panel * Kernels.panel }

    /// - Parameters:
    ///   - offsets: Where the input for each of the matrices' columns lies from a row's start, in rising order.
    ///   - firstColumn: The matrices' column for the first of those inputs. The biases go with column 0.
    ///   - spareBias: The sum of each output that only fills a panel.
    init(_ matrices: [Matrix], offsets: [Int], encoding: Encoding, firstColumn: Int = 0, spareBias: Float = 0) {
        var places: [Int] = []
        let slots = offsets.map { offset in
            if places.last.map({ offset >= $0 + Kernels.group }) ?? true { places.append(offset) }
            return (places.count - 1) * Kernels.group + offset - places[places.count - 1]
        }
        self.places = places.map { Int32($0) }
        outputs = matrices.reduce(0) { $0 + Self.padded($1.rows) }
        panels = Array(repeating: 0, count: outputs * places.count * Kernels.group)
        scales = Array(repeating: 0, count: outputs)
        biases = Array(repeating: spareBias, count: outputs)

        var groups = [Group](repeating: .zero, count: places.count)
        var first = 0
        for matrix in matrices {
            for row in 0..<matrix.rows {
                let start = row * matrix.columns + firstColumn
                groups.withUnsafeMutableBytes { bytes in
                    let weights = bytes.bindMemory(to: Float.self)
                    for input in slots.indices { weights[slots[input]] = Float(matrix.values[start + input]) }
                }
                let gain = Self.gain(for: groups)
                let sum = store(groups, times: gain, for: first + row)
                let scale = matrix.scales[row] / gain / encoding.unit
                scales[first + row] = scale
                biases[first + row] = (firstColumn == 0 ? matrix.bias(of: row) : 0) - scale * Float(encoding.zero) * sum
            }
            first += Self.padded(matrix.rows)
        }
    }

    private typealias Group = SIMD4<Float>

    /// The factor that makes an output's weights fit into bytes, and keeps every sum of 16 bits from overflowing.
    private static func gain(for groups: [Group]) -> Float {
        var highest = Group.zero
        var lowest = Group.zero
        var heaviestSum: Float = 0
        for first in stride(from: 0, to: groups.count, by: Kernels.run) {
            var sums = Group.zero
            var positives = Group.zero
            for group in groups[first..<min(groups.count, first + Kernels.run)] {
                sums += group
                positives += group.replacing(with: 0, where: group .< 0)
                highest.replace(with: group, where: group .> highest)
                lowest.replace(with: group, where: group .< lowest)
            }
            let negatives = positives - sums
            heaviestSum = max(heaviestSum, positives[0] + positives[1], positives[2] + positives[3])
            heaviestSum = max(heaviestSum, negatives[0] + negatives[1], negatives[2] + negatives[3])
        }
        return 1 / max(1, heaviestSum / largestSum, max(highest.max(), -lowest.min()) / Float(Int8.max))
    }

    /// Rounds an output's weights into its panel, and returns their sum.
    private mutating func store(_ groups: [Group], times gain: Float, for output: Int) -> Float {
        let (panel, lane) = output.quotientAndRemainder(dividingBy: Kernels.panel)
        var sum: Int32 = 0
        for (index, group) in groups.enumerated() {
            let start = ((panel * groups.count + index) * Kernels.panel + lane) * Kernels.group
            // The offset makes the conversion, which cuts towards zero, round to the nearest.
            let shifted = group * gain + 128.5
            for input in shifted.indices {
                let weight = Int32(shifted[input]) &- 128
                panels[start + input] = Int8(truncatingIfNeeded: weight)
                sum &+= weight
            }
        }
        return Float(sum)
    }
}
