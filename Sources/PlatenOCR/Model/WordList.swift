import PlatenModel

/// A model's dictionary: a directed acyclic word graph (DAWG), which is searched as it lies in the file.
final class WordList: Sendable {
    private let edges: ArraySlice<UInt8>
    /// The number of each letter, by its code point, up to the last that it has.
    private let letters: [UInt32?]
    /// An edge holds a letter in this many bits, then three flags, then the first edge of the node that it leads to.
    private let letterBits: Int

    private static let magic = 42
    private static let bytesInEdge = 8
    private static let flagBits = 3
    /// Two of an edge's flags.
    private static let isLastOfNode: UInt64 = 1
    private static let endsWord: UInt64 = 4
    /// No script has more letters. A larger count is damage.
    private static let mostLetters = 1 << 20

    /// Nil if the model has no dictionary.
    init?(_ file: ModelFile) throws {
        guard var reader = file[.words] else { return nil }
        try ModelError.require(reader.integer(2) == Self.magic, "its dictionary is not one")
        let letterCount = try reader.count(in: 1...Self.mostLetters, of: "letters in its dictionary")
        letterBits = Int.bitWidth - letterCount.leadingZeroBitCount
        edges = try reader.take(Self.bytesInEdge * reader.integer(4))
        let characters = try Alphabet.characters(of: file).enumerated().filter { $1.unicodeScalars.count == 1 }
        let codes = characters.flatMap { index, text in text.unicodeScalars.map { (index: index, code: Int($0.value)) }
        }
        var letters = [UInt32?](repeating: nil, count: (codes.map(\.code).max() ?? 0) + 1)
        for (index, code) in codes.reversed() { letters[code] = UInt32(index) }
        self.letters = letters
    }

    func contains(_ word: String) -> Bool {
        var node: Int? = 0
        var isWord = false
        for character in word.unicodeScalars {
            guard let first = node, character.value < letters.count, let letter = letters[Int(character.value)],
                let edge = edge(from: first, by: UInt64(letter))
            else { return false }
            let next = Int(edge >> (letterBits + Self.flagBits))
            node = next == 0 ? nil : next
            isWord = (edge >> letterBits) & Self.endsWord != 0
        }
        return isWord
    }

    private func edge(from node: Int, by letter: UInt64) -> UInt64? {
        edges.withUnsafeBytes { bytes in
            for index in stride(from: node, to: bytes.count / Self.bytesInEdge, by: 1) {
                let offset = Self.bytesInEdge * index
                let edge = UInt64(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
                if edge & ((1 << letterBits) - 1) == letter { return edge }
                if (edge >> letterBits) & Self.isLastOfNode != 0 { break }
            }
            return nil
        }
    }
}
