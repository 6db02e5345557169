/// Which writing systems put spaces between words.
package enum Script {
    private static let firstUnspacedScalar: UInt32 = 0x2E80
    private static let unspaced: [ClosedRange<UInt32>] = [
        firstUnspacedScalar...0x30FF,  // radicals, punctuation, kana
        0x3400...0x9FFF, 0xF900...0xFAFF, 0x20000...0x3FFFF,  // Han
        0xFF00...0xFF9F,  // full-width and half-width forms
    ]

    /// Whether a space belongs between two words. Chinese and Japanese have none. Korean does.
    package static func needsSpace(between first: String, and second: String) -> Bool {
        if let last = first.utf8.last, Unicode.ASCII.isASCII(last) { return !second.isEmpty }
        guard let end = first.unicodeScalars.last, let start = second.unicodeScalars.first else { return false }
        return !(isUnspaced(end) && isUnspaced(start))
    }

    /// Whether a character is Chinese or Japanese.
    package static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value >= firstUnspacedScalar && unspaced.contains { $0.contains(scalar.value) }
    }
}
