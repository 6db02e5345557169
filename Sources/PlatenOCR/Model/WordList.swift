import PlatenModel

/// A model's dictionary: a graph in which every word is a path. It is searched as it lies in the file.
struct WordList {
    private let edges: ArraySlice<UInt8>
    private let letters: [Character: UInt64]
    /// An edge holds a letter in this many bits, then three flags, then the first edge of the node that it leads to.
    private let letterBits: Int

    private static let magic = 42
    private static let (isLastOfNode, endsWord): (UInt64, UInt64) = (1, 4)

    /// Nil if the model has no dictionary.
    init?(_ file: ModelFile) throws {
        guard var reader = file[.words] else { return nil }
        try ModelError.require(reader.integer(2) == Self.magic, "its dictionary is not one")
        let letterCount = try reader.count(in: 1...1 << 20, of: "letters in its dictionary")
        letterBits = Int.bitWidth - letterCount.leadingZeroBitCount
        edges = try reader.take(8 * reader.integer(4))
        let characters = try Alphabet.characters(of: file).enumerated().filter { $1.count == 1 }
        letters = Dictionary(characters.map { (Character($1), UInt64($0)) }) { first, _ in first }
    }

    func contains(_ word: some StringProtocol) -> Bool {
        var (node, isWord): (Int?, Bool) = (0, false)
        for character in word {
            guard let first = node, let letter = letters[character], let edge = edge(from: first, by: letter) else {
                return false
            }
            let next = Int(edge >> (letterBits + 3))
            (node, isWord) = (next == 0 ? nil : next, edge >> letterBits & Self.endsWord != 0)
        }
        return isWord
    }

    private func edge(from node: Int, by letter: UInt64) -> UInt64? {
        edges.withUnsafeBytes { bytes in
            for index in stride(from: node, to: bytes.count / 8, by: 1) {
                let edge = UInt64(littleEndian: bytes.loadUnaligned(fromByteOffset: 8 * index, as: UInt64.self))
                if edge & (1 << letterBits - 1) == letter { return edge }
                if edge >> letterBits & Self.isLastOfNode != 0 { break }
            }
            return nil
        }
    }
}
