import Glibc

extension Comparable {
    @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
        min(max(self, range.lowerBound), range.upperBound)
    }
}

extension Int {
    /// The nearest integer. Numbers from a file can be anything, so this saturates where `Int(_:)` would trap.
    @inlinable package init(nearest value: Double) {
        self = value.isNaN ? 0 : Int(value.rounded().clamped(to: -1e9...1e9))
    }

    package func padded(to digits: Int, radix: Int = 10) -> String {
        let text = String(self, radix: radix)
        return String(repeating: "0", count: Swift.max(0, digits - text.count)) + text
    }

    /// "1 page", "2 pages".
    package func counting(_ noun: String) -> String {
        "\(self) \(noun)\(self == 1 ? "" : noun.hasSuffix("x") ? "es" : "s")"
    }
}

extension Double {
    private static func powerOfTen(_ exponent: Int) -> Int { (0..<exponent).reduce(1) { power, _ in power * 10 } }

    package func raised(to power: Double) -> Double { pow(self, power) }

    package func rounded(places: Int) -> Double {
        let scale = Double(Self.powerOfTen(places))
        return (self * scale).rounded() / scale + 0  // Adding zero turns -0 into 0.
    }

    /// Plain decimal notation, with neither an exponent nor trailing zeros.
    package func decimal(places: Int) -> String {
        let scale = Self.powerOfTen(places)
        let units = isNaN ? 0 : Int((magnitude.clamped(to: 0...1e11) * Double(scale)).rounded())
        var fraction = units % scale == 0 ? "" : "." + (units % scale).padded(to: places)
        while fraction.last == "0" { fraction.removeLast() }
        return "\(self < 0 && units > 0 ? "-" : "")\(units / scale)\(fraction)"
    }
}

extension Duration {
    package var seconds: Double { self / .seconds(1) }
}

extension Sequence where Element: Comparable {
    /// The value that the given share of the values lies below.
    @inlinable package func quantile(_ share: Double) -> Element? {
        let sorted = sorted()
        return sorted.isEmpty ? nil : sorted[Swift.min(sorted.count - 1, Int(Double(sorted.count) * share))]
    }
}

extension Sequence<UInt8> {
    package var hexadecimal: String {
        let digits = Array("0123456789abcdef".utf8)
        return String(decoding: flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
    }
}

extension Sequence<UInt8> {
    /// For a URL.
    package func percentEncoded(keeping kept: String = "") -> String {
        map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isPlain =
                byte < 128
                && (character.isLetter || character.isNumber || "-._".contains(character) || kept.contains(character))
            return isPlain ? String(character) : "%" + Int(byte).padded(to: 2, radix: 16)
        }.joined()
    }
}
