extension StringProtocol {

    var digitCount: Int { utf8.count { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) } }
    var letterCount: Int {
        unicodeScalars.count {
            $0.isASCII ? ("a"..."z").contains(Unicode.Scalar(UInt8($0.value) | 0x20)) : $0.properties.isAlphabetic
        }
    }
}
