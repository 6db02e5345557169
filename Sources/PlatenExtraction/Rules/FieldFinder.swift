import PlatenInterop
import PlatenModel

/// Applies one of `extract.fields`.
struct FieldFinder {
    /// Some words of a row.
    private typealias Place = (row: Row, words: Range<Int>)

    let rule: FieldRule
    private let labels: Phrases
    private let matcher: PatternMatcher

    init(_ rule: FieldRule, matcher: PatternMatcher) {
        self.rule = rule
        self.matcher = matcher
        labels = Phrases(rule.labels)
    }

    func fields(in rows: [Row], dates: DateReader) throws -> [Field] {
        guard !labels.isEmpty else { return try values(in: rows.map { ($0, $0.words.indices) }, dates: dates) }
        return try rows.indices.compactMap { index in
            guard let label = rows[index].find(labels) else { return nil }
            for place in places(near: label, in: index, of: rows) {
                if let field = try values(in: [place], dates: dates).first { return field }
            }
            return nil
        }
    }

    /// Right after the label, below it, and further along its row.
    private func places(near label: Range<Int>, in index: Int, of rows: [Row]) -> [Place] {
        let row = rows[index]
        let start = (label.upperBound..<row.words.count).first { !row.words[$0].text.terms.isEmpty } ?? row.words.count
        let cell = row.cells.first { $0.contains(label.upperBound - 1) } ?? label
        let rest = min(start, cell.upperBound)..<cell.upperBound
        // What follows a colon may be glued to it.
        let glued =
            row.words[label.upperBound - 1].text.dropLast().contains(":")
            ? label.upperBound - 1..<cell.upperBound : rest
        let beside = row.cells.first { $0.lowerBound >= cell.upperBound }.map { [(row, $0)] } ?? []
        var below: [Place] = []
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

    private func values(in places: [Place], dates: DateReader) throws -> [Field] {
        guard let pattern = rule.pattern else {
            return places.compactMap { field($0.row.words[$0.words].text, at: $0, dates: dates) }
        }
        let texts = places.map { $0.row.words[$0.words].map(\.text).joined(separator: " ") }
        let matches = try matcher.matches(of: pattern, in: texts, rule: rule.name)
        return places.indices.flatMap { index -> [Field] in
            let place = places[index]
            func word(atByte offset: Int) -> Int {
                let spaces = texts[index].utf8.prefix(offset).count { $0 == UInt8(ascii: " ") }
                return min(place.words.upperBound - 1, place.words.lowerBound + spaces)
            }
            return matches[index].filter { !$0.bytes.isEmpty }.compactMap { match in
                let words = word(atByte: match.bytes.lowerBound)..<word(atByte: match.bytes.upperBound - 1) + 1
                return field(match.text, at: (place.row, words), dates: dates)
            }
        }
    }

    private func field(_ text: String, at place: Place, dates: DateReader) -> Field? {
        let row = place.row
        let isInside = { (words: Range<Int>) in place.words.contains(words.lowerBound) }
        switch rule.kind {
        case .date:
            return WrittenDate.all(in: row.words).first { isInside($0.words) }.flatMap { dates.field(for: $0, in: row) }
        case .amount:
            return Amount.all(in: row.words, whole: true).first { isInside($0.words) }.map {
                row.field($0.value, words: $0.words)
            }
        case .text:
            let hasLabel = rule.pattern == nil && row.find(labels)?.contains(place.words.lowerBound) == true
            return row.field(hasLabel ? text.drop { $0 != ":" }.trimming(": ") : text, words: place.words)
        }
    }
}
