/// A line on its way through the network: column after column, each from the top, with `depth` values at each place.
struct FeatureMap: Equatable {
    let width: Int
    let height: Int
    let depth: Int
    var values: [Int16]

    /// Some spare values follow the last place, since the kernels copy whole vectors.
    init(width: Int, height: Int, depth: Int) {
        (self.width, self.height, self.depth) = (width, height, depth)
        values = Array(repeating: 0, count: width * height * depth + Kernels.panel)
    }

    /// Where the values of the place with this number are.
    func range(at place: Int) -> Range<Int> { place * depth..<(place + 1) * depth }
}

/// Which of a plane's `depth` values count. The others only fill panels.
struct Channels {
    let places: [Int]
    let depth: Int
    /// How many from the start come from a ReLU.
    var rectified = 0

    /// As a layer with this many outputs leaves them.
    init(outputs: Int) {
        self.init(places: Array(0..<outputs), depth: Weights.padded(outputs))
    }

    init(places: [Int], depth: Int) {
        self.places = places
        self.depth = depth
    }

    init(joining parts: [Channels]) {
        var (places, depth) = ([Int](), 0)
        for part in parts {
            places += part.places.map { $0 + depth }
            depth += part.depth
        }
        self.init(places: places, depth: depth)
        rectified = parts.prefix { $0.rectified == $0.depth }.reduce(0) { $0 + $1.depth }
    }
}

extension [Int16] {
    /// Overwrites values from `start` on with a stretch of `source`.
    mutating func copy(_ source: [Int16], _ range: Range<Int>, to start: Int) {
        precondition(start >= 0 && start + range.count <= count && range.lowerBound >= 0)
        precondition(range.upperBound <= source.count)
        withUnsafeMutableBufferPointer { target in
            source.withUnsafeBufferPointer { source in
                guard let from = source.baseAddress, let to = target.baseAddress else { return }
                (to + start).update(from: from + range.lowerBound, count: range.count)
            }
        }
    }

    mutating func clear(_ range: Range<Int>) {
        precondition(range.lowerBound >= 0 && range.upperBound <= count)
        withUnsafeMutableBufferPointer { $0[range].update(repeating: 0) }
    }
}
