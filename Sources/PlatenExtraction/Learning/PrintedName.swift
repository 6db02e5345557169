import PlatenInterop
import PlatenModel

/// A sender's name as it stands on a page.
struct PrintedName {
    let span: RowSpan
    /// Whether every letter is right, but for those that look alike.
    let isExact: Bool
    /// The other words of its cell. With "Pharmacy" after it, "Harbour View" is another business.
    let neighbours: [String]

    /// A faded till roll has about one letter in five misread.
    static let lettersForEachEdit = 5
    /// A narrow roll breaks a long name twice.
    private static let mostRows = 3
    /// A page with fewer of a name's trigrams cannot have it with that few edits.
    private static let leastTrigramShare = 0.35
    /// Shorter words beside a name are specks, or parts of a legal form.
    private static let leastNeighbourLetters = 3

    /// A name without its legal form, which people and pages write in many ways.
    static func key(of name: String) -> FoldedText {
        let terms = name.terms
        let end = Lexicon.startOfLegalForm(ending: terms)
        return FoldedText(terms: terms[..<(end ?? terms.count)])
    }

    /// The places where a page has a name, from the top. It may run on into the next rows.
    static func all(_ key: FoldedText, on page: Stationery) -> [PrintedName] {
        guard key.count > 0, key.trigrams.isEmpty || key.share(in: page.trigrams) >= leastTrigramShare else {
            return []
        }
        let folded = page.rows.map { row in row.words.map { FoldedText($0.text) } }
        return page.rows.indices.compactMap { index in
            let words = folded[index] + folded.dropFirst(index + 1).prefix(mostRows - 1).joined()
            let windows = folded[index].indices.flatMap { start in Self.windows(of: words, from: start, like: key) }
            return windows.min { $0.edits < $1.edits }.map { window in
                let row = page.rows[index]
                return PrintedName(row[window.words.clamped(to: row.words.indices)], isExact: window.edits == 0)
            }
        }
    }

    private static func windows(of words: [FoldedText], from start: Int, like key: FoldedText)
        -> [(words: Range<Int>, edits: Int)]
    {
        guard words[start].count > 0 else { return [] }
        let allowed = key.count / lettersForEachEdit
        var windows: [(words: Range<Int>, edits: Int)] = []
        var length = 0
        for end in start..<words.count {
            length += words[end].count
            guard length <= key.count + allowed else { break }
            guard length >= key.count - allowed else { continue }
            let edits = FoldedText(joining: words[start...end]).distance(to: key)
            if edits <= allowed { windows.append((start..<end + 1, edits)) }
        }
        return windows
    }

    private init(_ span: RowSpan, isExact: Bool) {
        self.span = span
        self.isExact = isExact
        let cell = span.row.cell(containing: span.range.lowerBound) ?? span.range
        let legalForm = span.row.find(Lexicon.combined.legalForm, in: cell) ?? 0..<0
        neighbours = span.row.terms.filter { term in
            cell.contains(term.word) && !span.range.contains(term.word) && !legalForm.contains(term.word)
                && term.text.letterCount >= Self.leastNeighbourLetters
        }.map(\.text)
    }
}
