/// A factor for whole numbers that is compared without any rounding.
///
///     let smallMarkHeight = Ratio(2, 5)
///     let isSmall = mark.height < smallMarkHeight * letterHeight
@usableFromInline
package struct Ratio: Sendable {
    @usableFromInline package let numerator: Int
    /// Always positive.
    @usableFromInline package let denominator: Int

    @inlinable package init(_ numerator: Int, _ denominator: Int) {
        self.numerator = numerator
        self.denominator = denominator
    }

    /// This share of a value, rounded towards zero.
    @inlinable package func of(_ value: Int) -> Int { numerator * value / denominator }

    @inlinable package static func * (ratio: Ratio, value: Int) -> Ratio {
        Ratio(ratio.numerator * value, ratio.denominator)
    }

    @inlinable package static func < (value: Int, ratio: Ratio) -> Bool { value * ratio.denominator < ratio.numerator }

    @inlinable package static func > (value: Int, ratio: Ratio) -> Bool { value * ratio.denominator > ratio.numerator }

    @inlinable package static func <= (value: Int, ratio: Ratio) -> Bool { !(value > ratio) }

    @inlinable package static func >= (value: Int, ratio: Ratio) -> Bool { !(value < ratio) }
}
