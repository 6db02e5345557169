import Glibc

extension [UInt8] {
    /// Whether any byte is zero. `memchr` is many times quicker than `contains(0)`.
    package var hasZeroByte: Bool { !isEmpty && memchr(self, 0, count) != nil }
}
