import PlatenModel

extension Sequence<Double> {
    /// The numbers as PDF writes them, with spaces between.
    var pdfNumbers: String { map { $0.decimal(places: 6) }.joined(separator: " ") }
}

extension String {
    /// The text as a PDF string, in a form that no character can break out of.
    var pdfString: String {
        let isASCII = utf8.allSatisfy { $0 <= UInt8(ascii: "~") }
        if isASCII { return "<\(utf8.hexadecimal)>" }
        let bigEndian = utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
        return "<feff\(bigEndian.hexadecimal)>"
    }
}
