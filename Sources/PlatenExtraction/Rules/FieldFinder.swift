import PlatenCore

/// Applies one of `extract.fields`.
struct FieldFinder {
    let rule: FieldRule
    private let labels: Phrases
    private let pattern: Regex<AnyRegexOutput>?

    init(_ rule: FieldRule) throws {
        self.rule = rule
        labels = Phrases(rule.labels)
        pattern = try rule.pattern.map(Regex.init(user:))
    }

    func fields(in rows: [Row], dates: DateReader) -> [Field] {
        guard !labels.isEmpty else { return rows.flatMap { values(in: $0, words: $0.words.indices, dates: dates) } }
        return rows.indices.compactMap { index in
            rows[index].find(labels).flatMap { label in
                places(near: label, in: index, of: rows).lazy.compactMap {
                    values(in: $0.row, words: $0.words, dates: dates).first
                }.first
            }
        }
    }

    /// Right after the label, below it, and further along its row.
    private func places(near label: Range<Int>, in index: Int, of rows: [Row]) -> [(row: Row, words: Range<Int>)] {
        let row = rows[index]
        let start = (label.upperBound..<row.words.count).first { !row.words[$0].text.terms.isEmpty } ?? row.words.count
        let cell = row.cells.first { $0.contains(label.upperBound - 1) } ?? label
        let rest = min(start, cell.upperBound)..<cell.upperBound
        // What follows a colon may be glued to it.
        let glued =
            row.words[label.upperBound - 1].text.dropLast().contains(":")
            ? label.upperBound - 1..<cell.upperBound : rest
        let beside = row.cells.first { $0.lowerBound >= cell.upperBound }.map { [(row, $0)] } ?? []
        var below: [(row: Row, words: Range<Int>)] = []
        for next in (index..<rows.count).prefix(2) {
            guard let under = rows.row(below: next, within: 2.5) else { break }
            if let words = under.cell(inColumnOf: row.box(of: label).expanded(x: row.line.box.height, y: 0)) {
                below.append((under, words))
            }
        }
        let endsInColon = row.words[..<start].last?.text.hasSuffix(":") == true
        return
            ([(row, glued)]
            + (endsInColon || rule.kind != .text ? beside + below : below.prefix(1) + beside + below.dropFirst()))
            .filter { !$0.words.isEmpty }
    }

    private func values(in row: Row, words: Range<Int>, dates: DateReader) -> [Field] {
        let found =
            pattern.map { matches(of: $0, in: row, words: words) } ?? [(text: row.words[words].text, words: words)]
        return found.compactMap { text, range in
            let inside = { (other: Range<Int>) in range.contains(other.lowerBound) }
            switch rule.kind {
            case .date:
                return WrittenDate.all(in: row.words).first { inside($0.words) }.flatMap {
                    dates.field(for: $0, in: row)
                }
            case .amount:
                return Amount.all(in: row.words, whole: true).first { inside($0.words) }.map {
                    row.field($0.value, words: $0.words)
                }
            case .text:
                let hasLabel = pattern == nil && row.find(labels)?.contains(range.lowerBound) == true
                return row.field(hasLabel ? text.drop { $0 != ":" }.trimming(": ") : text, words: range)
            }
        }
    }

    private func matches(of pattern: Regex<AnyRegexOutput>, in row: Row, words: Range<Int>) -> [(
        text: String, words: Range<Int>
    )] {
        let text = row.words[words].map(\.text).joined(separator: " ")
        func word(at place: String.Index) -> Int {
            min(words.upperBound - 1, words.lowerBound + text.utf8[..<place].count { $0 == UInt8(ascii: " ") })
        }
        return text.matches(of: pattern).compactMap { match in
            let range = match.output.dropFirst().lazy.compactMap(\.range).first ?? match.range
            guard !range.isEmpty else { return nil }
            return (
                String(text[range]),
                word(at: range.lowerBound)..<word(at: text.utf8.index(before: range.upperBound)) + 1
            )
        }
    }
}
