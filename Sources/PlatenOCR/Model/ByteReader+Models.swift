import PlatenModel

/// The values that a model file is made of.
extension ByteReader {
    /// No training leaves a weight this large, and sums of such weights could overflow.
    private static let largestWeight: Float = 1e6

    /// A 32-bit count, which must be in the range.
    mutating func count(in range: ClosedRange<Int>, of things: String) throws -> Int {
        let count = try integer(4)
        try ModelError.require(range.contains(count), "it claims \(count) \(things)")
        return count
    }

    mutating func uint64() throws -> UInt64 { try UInt64(integer(4)) | UInt64(integer(4)) << 32 }

    mutating func string() throws -> String { String(decoding: try take(integer(4)), as: UTF8.self) }

    mutating func weight(isDouble: Bool) throws -> Float {
        let value = try isDouble ? Float(Double(bitPattern: uint64())) : Float(bitPattern: UInt32(integer(4)))
        try ModelError.require(abs(value) < Self.largestWeight, "a weight is out of range")
        return value
    }
}
