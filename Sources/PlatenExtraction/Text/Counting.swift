import PlatenModel

extension StringProtocol {
    /// The number of ASCII digits.
    var digitCount: Int { utf8.count(where: \.isASCIIDigit) }

    /// The number of letters, in any script.
    var letterCount: Int { unicodeScalars.count(where: \.isLetter) }

    var hasLowercase: Bool { contains(where: \.isLowercase) }
    var startsWithUppercase: Bool { first?.isUppercase == true }
    var startsWithLowercase: Bool { first?.isLowercase == true }
}

extension Character {
    var isLetterOrNumber: Bool { isLetter || isNumber }
}

extension Unicode.Scalar {
    /// Looking up a Unicode property is slow, so ASCII goes without.
    fileprivate var isLetter: Bool {
        isASCII ? UInt8(value).isASCIILetter : properties.isAlphabetic
    }
}
