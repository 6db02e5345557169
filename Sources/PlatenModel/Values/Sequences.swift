extension Sequence where Element: Comparable {
    /// The value that the given share of the values lies below.
    @inlinable package func quantile(_ share: Double) -> Element? {
        let sorted = sorted()
        return sorted.isEmpty ? nil : sorted[Swift.min(sorted.count - 1, Int(Double(sorted.count) * share))]
    }
}

extension Sequence where Element: Hashable {
    /// Each element once, in order.
    @inlinable package var uniqued: [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
