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
