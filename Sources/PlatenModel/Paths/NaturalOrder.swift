extension FilePath {
    /// The order in which people number files: `scan2` comes before `scan10`, and case is passed over.
    package static func inNaturalOrder(_ first: FilePath, _ second: FilePath) -> Bool {
        var left = first.bytes[...]
        var right = second.bytes[...]
        while let a = left.first, let b = right.first {
            if a.isASCIIDigit, b.isASCIIDigit {
                let one = takeNumber(from: &left)
                let other = takeNumber(from: &right)
                if one.count != other.count { return one.count < other.count }
                if one != other { return one.lexicographicallyPrecedes(other) }
            } else {
                if folded(a) != folded(b) { return folded(a) < folded(b) }
                left = left.dropFirst()
                right = right.dropFirst()
            }
        }
        return left.isEmpty && right.isEmpty ? first.bytes.lexicographicallyPrecedes(second.bytes) : left.isEmpty
    }

    /// The dot sorts first, so that `scan.tif` comes before `scan (2).tif` and `scan-1.tif`.
    private static func folded(_ byte: UInt8) -> UInt8 {
        if byte == UInt8(ascii: ".") { return 1 }
        return byte.isASCIICapital ? byte - UInt8(ascii: "A") + UInt8(ascii: "a") : byte
    }

    private static func takeNumber(from bytes: inout ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        let digits = bytes.prefix(while: \.isASCIIDigit)
        bytes = bytes.dropFirst(digits.count)
        return digits.drop { $0 == UInt8(ascii: "0") }
    }
}
