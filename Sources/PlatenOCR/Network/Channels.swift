/// Which of a feature map's `depth` values count. The others only fill panels.
struct Channels {
    let places: [Int]
    let depth: Int
    var encoding = Encoding.signed

    /// The channels that a layer with this many outputs leaves.
    init(outputs: Int) {
        self.init(places: Array(0..<outputs), depth: Weights.padded(outputs))
    }

    init(places: [Int], depth: Int) {
        self.places = places
        self.depth = depth
    }

    /// The channels of several LSTMs, one after the other.
    init(joining parts: [Channels]) {
        var places: [Int] = []
        var depth = 0
        for part in parts {
            places += part.places.map { $0 + depth }
            depth += part.depth
        }
        self.init(places: places, depth: depth)
    }
}
