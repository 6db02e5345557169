/// A line on its way through the network: column after column, each from the top, with `depth` values at each place.
struct FeatureMap: Equatable {
    let width: Int
    let height: Int
    let depth: Int
    var values: [UInt8]

    /// Some spare values follow the last place, since the kernels read whole groups.
    init(width: Int, height: Int, depth: Int, filledWith value: UInt8 = 0) {
        self.width = width
        self.height = height
        self.depth = depth
        values = Array(repeating: value, count: width * height * depth + Kernels.group)
    }

    /// Maps of one height and depth, one after the other.
    init(joining maps: [FeatureMap]) {
        self.init(
            width: maps.reduce(0) { $0 + $1.width }, height: maps.first?.height ?? 0, depth: maps.first?.depth ?? 0)
        var column = 0
        for map in maps {
            copy(columns: 0..<map.width, of: map, to: column)
            column += map.width
        }
    }

    /// The values in a column.
    var pitch: Int { height * depth }

    mutating func copy(columns: Range<Int>, of source: FeatureMap, to column: Int) {
        values.copy(source.values, columns.lowerBound * pitch..<columns.upperBound * pitch, to: column * pitch)
    }

    /// A line's image with some blank paper after its end, and then a copy of some of its columns.
    func repeating(columns: Range<Int>, afterGap gap: Int) -> FeatureMap {
        guard !columns.isEmpty else { return self }
        let paper = Encoding.signed.byte(for: 1)
        var longer = FeatureMap(width: width + gap + columns.count, height: height, depth: depth, filledWith: paper)
        longer.copy(columns: 0..<width, of: self, to: 0)
        longer.copy(columns: columns, of: self, to: width + gap)
        return longer
    }
}

extension [UInt8] {
    /// Overwrites values from `start` on with a stretch of `source`.
    mutating func copy(_ source: [UInt8], _ range: Range<Int>, to start: Int) {
        precondition(start >= 0 && start + range.count <= count && range.lowerBound >= 0)
        precondition(range.upperBound <= source.count)
        withUnsafeMutableBufferPointer { target in
            source.withUnsafeBufferPointer { source in
                guard let from = source.baseAddress, let to = target.baseAddress else { return }
                (to + start).update(from: from + range.lowerBound, count: range.count)
            }
        }
    }
}
