import CRecognizerKernels

/// How a byte of a feature map stands for a number: as `zero + unit * number`, from 0 to `Kernels.largestInput`.
struct Encoding: Equatable {
    let zero: UInt8
    let unit: Float

    /// From -1 to 1.
    static let signed = Encoding(zero: UInt8(PLATEN_SIGNED_ZERO), unit: Float(PLATEN_SIGNED_UNIT))
    /// From 0 to 4. Few outputs of a ReLU are larger, and cutting those off loses less than coarser steps would.
    static let rectified = Encoding(zero: 0, unit: 32)

    func byte(for number: Float) -> UInt8 { UInt8(Float(zero) + unit * number + 0.5) }
}
