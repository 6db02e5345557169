import Glibc

extension [UInt8] {
    /// Many times quicker than `contains(0)`.
    package var hasZeroByte: Bool { !isEmpty && memchr(self, 0, count) != nil }
}
