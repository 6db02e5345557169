package enum ColorModel: Hashable, Sendable, Codable {
    case gray, rgb, cmyk
    /// Red, green and blue for each index.
    case indexed([UInt8])

    package var channels: Int {
        switch self {
        case .gray, .indexed: 1
        case .rgb: 3
        case .cmyk: 4
        }
    }
}
