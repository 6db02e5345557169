extension UInt8 {
    @inlinable package var isASCIICapital: Bool { self >= UInt8(ascii: "A") && self <= UInt8(ascii: "Z") }
    @inlinable package var isASCIISmallLetter: Bool { self >= UInt8(ascii: "a") && self <= UInt8(ascii: "z") }
    @inlinable package var isASCIILetter: Bool { isASCIICapital || isASCIISmallLetter }
    @inlinable package var isASCIIDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
}

/// These give the standard library's answers, and take its place wherever this module is imported. It searches
/// Unicode's tables even for ASCII, which most of a page is.
extension Character {
    /// Nil unless it is one character of ASCII.
    @inlinable var asciiByte: UInt8? { utf8.count == 1 ? utf8.first : nil }

    @inlinable package var isLetter: Bool {
        asciiByte?.isASCIILetter ?? (unicodeScalars.first?.properties.isAlphabetic == true)
    }

    @inlinable package var isNumber: Bool {
        asciiByte?.isASCIIDigit ?? (unicodeScalars.first?.properties.numericType != nil)
    }

    @inlinable package var isUppercase: Bool {
        asciiByte?.isASCIICapital ?? hasCase(\.isUppercase, { $0.uppercased() })
    }
    @inlinable package var isLowercase: Bool {
        asciiByte?.isASCIISmallLetter ?? hasCase(\.isLowercase, { $0.lowercased() })
    }

    @usableFromInline
    func hasCase(_ isOfCase: (Unicode.Scalar.Properties) -> Bool, _ converted: (Character) -> String) -> Bool {
        if unicodeScalars.count == 1, unicodeScalars.allSatisfy({ isOfCase($0.properties) }) { return true }
        return String(self) == converted(self) && isCased
    }
}
