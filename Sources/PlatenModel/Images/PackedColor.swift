/// A pixel of a colour image. It is loaded as one number, which lets a loop over pixels compile to vector code.
@usableFromInline
package struct PackedColor {
    @usableFromInline let bits: UInt32

    @inlinable package var red: UInt8 { UInt8(truncatingIfNeeded: bits.littleEndian) }
    @inlinable package var green: UInt8 { UInt8(truncatingIfNeeded: bits.littleEndian >> 8) }
    @inlinable package var blue: UInt8 { UInt8(truncatingIfNeeded: bits.littleEndian >> 16) }
    /// The opacity, where a file has just been decoded.
    @inlinable package var fourth: UInt8 { UInt8(truncatingIfNeeded: bits.littleEndian >> 24) }

    /// The level of its lightest channel.
    @inlinable package var lightest: UInt8 { max(red, max(green, blue)) }
    /// How far its channels lie apart.
    @inlinable package var chroma: UInt8 { lightest &- min(red, min(green, blue)) }
}
