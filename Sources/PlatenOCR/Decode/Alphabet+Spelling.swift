/// Turns the classes that a network has seen into characters.
extension Alphabet {
    struct SeenCharacter {
        /// Empty for a class that is part of no character.
        let text: String
        let steps: ClosedRange<Int>
    }

    func text(of letters: ArraySlice<BeamSearch.Letter>) -> String {
        guard compounds.isEmpty else { return characters(of: Array(letters)).map(\.text).joined() }
        return String(unsafeUninitializedCapacity: letters.reduce(0) { $0 + texts[Int($1.code)].utf8.count }) { bytes in
            var count = 0
            for letter in letters {
                for byte in texts[Int(letter.code)].utf8 {
                    bytes[count] = byte
                    count += 1
                }
            }
            return count
        }
    }

    /// One compound's classes may start another's, so this is the way to cut them that leaves the fewest over.
    func characters(of letters: [BeamSearch.Letter]) -> [SeenCharacter] {
        let codes = letters.map(\.code)
        // For the letters from each index on: their first character, and how many of them are left over.
        var best = [(text: String, length: Int, strays: Int)](repeating: ("", 1, 0), count: codes.count + 1)
        for start in codes.indices.reversed() {
            let alone = texts[Int(codes[start])]
            best[start] = (alone, 1, best[start + 1].strays + (alone.isEmpty ? 1 : 0))
            for end in stride(from: start + 2, through: min(codes.count, start + Self.longestCode), by: 1) {
                guard best[end].strays <= best[start].strays, let text = compounds[Array(codes[start..<end])] else {
                    continue
                }
                best[start] = (text, end - start, best[end].strays)
            }
        }
        return sequence(first: 0) { $0 + best[$0].length }.prefix { $0 < codes.count }.map { start in
            let last = letters[start + best[start].length - 1].step
            return SeenCharacter(text: best[start].text, steps: letters[start].step...max(letters[start].step, last))
        }
    }
}
