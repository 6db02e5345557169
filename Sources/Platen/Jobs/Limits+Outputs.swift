import PlatenModel

extension Limits {
    /// The limits for opening one of platen's own outputs. Those on size are for inputs, and a searchable PDF is larger
    /// than its scan.
    var forOutputs: Limits {
        var limits = self
        limits.fileMegabytes = .greatestFiniteMagnitude
        limits.megapixels = .greatestFiniteMagnitude
        limits.pages = .max
        return limits
    }
}
