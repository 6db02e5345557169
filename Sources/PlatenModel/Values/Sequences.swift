extension Sequence where Element: Comparable {
    /// The value that the given share of the values lies below.
    @inlinable package func quantile(_ share: Double) -> Element? {
        var values = Array(self)
        guard !values.isEmpty else { return nil }
        let rank = Swift.min(values.count - 1, Int(Double(values.count) * share))
        // Hoare's selection: only the part that holds the rank is split further.
        var low = 0
        var high = values.count - 1
        while low < high {
            let pivot = values[rank]
            var left = low
            var right = high
            while left <= right {
                while values[left] < pivot { left += 1 }
                while pivot < values[right] { right -= 1 }
                guard left <= right else { break }
                values.swapAt(left, right)
                left += 1
                right -= 1
            }
            if right < rank { low = left }
            if rank < left { high = right }
        }
        return values[rank]
    }
}

extension Sequence where Element: Hashable {
    /// Each element once, in order.
    @inlinable package var uniqued: [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
