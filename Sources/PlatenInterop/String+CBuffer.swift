extension String {
    /// The text in a C buffer, up to its first zero.
    init(terminated buffer: some Sequence<some BinaryInteger>) {
        self.init(decoding: buffer.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }
}
