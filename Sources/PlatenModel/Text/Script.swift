/// What layout needs to know about writing systems.
package enum Script {
    private static let unspaced: [ClosedRange<UInt32>] = [
        0x2E80...0x30FF,  // radicals, punctuation, kana
        0x3400...0x9FFF, 0xF900...0xFAFF, 0x20000...0x3FFFF,  // Han
        0xFF00...0xFF9F,  // full-width and half-width forms
    ]
    private static let rightToLeft: [ClosedRange<UInt32>] = [0x0590...0x08FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC]

    /// Chinese and Japanese put no spaces between words. Korean does.
    package static func needsSpace(between first: String, and second: String) -> Bool {
        guard let end = first.unicodeScalars.last, let start = second.unicodeScalars.first else { return false }
        return !(isUnspaced(end) && isUnspaced(start))
    }

    package static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value >= 0x2E80 && unspaced.contains { $0.contains(scalar.value) }
    }

    package static func isRightToLeft(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value >= 0x0590 && scalar.properties.numericType == nil
            && rightToLeft.contains { $0.contains(scalar.value) }
    }

    /// The indices of a word's characters from left to right. Digits and Latin letters keep their order inside an
    /// Arabic word.
    package static func visualOrder(of word: [Unicode.Scalar]) -> [Int] {
        guard word.contains(where: isRightToLeft) else { return Array(word.indices) }
        var runs: [[Int]] = []
        var isInLeftToRightRun = false
        for (index, scalar) in word.enumerated() {
            let isLeftToRight =
                !isRightToLeft(scalar) && (scalar.properties.isAlphabetic || scalar.properties.numericType != nil)
            if !(isLeftToRight && isInLeftToRightRun) { runs.append([]) }
            runs[runs.count - 1].append(index)
            isInLeftToRightRun = isLeftToRight
        }
        return runs.reversed().flatMap { $0 }
    }
}
