import PlatenInterop
import PlatenModel

/// A date as it stands in a line. With numbers alone it may be read in two ways.
struct WrittenDate {
    /// At least one of these is there.
    let dayFirst: Day?
    let monthFirst: Day?
    /// What stands between its numbers, if it is all numbers with the year last.
    let separator: Character?
    let words: Range<Int>
    let isFollowedByTime: Bool

    private static let months = Dictionary(
        Lexicon.languages.flatMap {
            $0.months.enumerated().flatMap { month, names in names.terms.map { ($0, month + 1) } }
        }
    ) { first, _ in first }

    /// A run of digits or of letters, with the signs before it.
    private struct Piece {
        let text: String
        let number: Int?
        let before: String
        let word: Int
    }

    static func all(in words: [Word]) -> [WrittenDate] {
        guard words.contains(where: { $0.text.digitCount >= 2 }) else { return [] }
        let pieces = pieces(of: words)
        var (dates, index) = ([WrittenDate](), 0)
        while index + 2 < pieces.count {
            let found = numeric(pieces[index...]) ?? spelled(pieces[index...])
            if let found { dates.append(found) }
            index += found == nil ? 1 : 3
        }
        return dates
    }

    private static func pieces(of words: [Word]) -> [Piece] {
        var (pieces, signs) = ([Piece](), "")
        for (index, word) in words.enumerated() {
            var rest = word.text[...]
            while let first = rest.first {
                let run = rest.prefix {
                    first.isNumber ? $0.isNumber : first.isLetter ? $0.isLetter : !$0.isLetter && !$0.isNumber
                }
                rest = rest[run.endIndex...]
                guard first.isLetter || first.isNumber else {
                    signs += run
                    continue
                }
                let piece = Piece(text: run.terms.joined(), number: Int(run), before: signs, word: index)
                if !(Lexicon.combined.dateFillers.contains(piece.text) && !pieces.isEmpty) { pieces.append(piece) }
                signs = ""
            }
            signs += " "
        }
        return pieces
    }

    private static func numeric(_ pieces: ArraySlice<Piece>) -> WrittenDate? {
        let parts = Array(pieces.prefix(5))
        let signs = parts[1...2].map { $0.before.filter { $0 != " " } }
        guard let first = parts[0].number, let second = parts[1].number, parts[1].text.count <= 2, signs[0] == signs[1],
            signs[0].count == 1, let sign = signs[0].first, "./-".contains(sign),
            // Three numbers within a longer chain are a code or a telephone number.
            !(parts[0].before == signs[0] && pieces.startIndex > 0),
            parts.count < 4 || parts[3].before != signs[0] || parts[3].number == nil || isTime(parts[3...])
        else { return nil }
        let words = parts[0].word..<parts[2].word + 1
        if parts[0].text.count == 4 {
            guard parts[2].text.count <= 2,
                let day = parts[2].number.flatMap({ Day(year: first, month: second, day: $0) })
            else { return nil }
            return WrittenDate(
                dayFirst: day, monthFirst: day, separator: nil, words: words, isFollowedByTime: isTime(parts[3...]))
        }
        guard parts[0].text.count <= 2, let year = year(parts[2], before: parts.dropFirst(3).first) else { return nil }
        let (dayFirst, monthFirst) = (
            Day(year: year, month: second, day: first), Day(year: year, month: first, day: second)
        )
        guard dayFirst != nil || monthFirst != nil else { return nil }
        return WrittenDate(
            dayFirst: dayFirst, monthFirst: monthFirst, separator: sign, words: words,
            isFollowedByTime: isTime(parts[3...]))
    }

    private static func spelled(_ pieces: ArraySlice<Piece>) -> WrittenDate? {
        let parts = Array(pieces.prefix(5))
        let (name, number) = parts[0].number == nil ? (parts[0], parts[1]) : (parts[1], parts[0])
        guard let month = months[name.text], number.text.count <= 2, let dayNumber = number.number,
            parts[1...2].allSatisfy({ $0.before.allSatisfy(" .,-/'’°".contains) }),
            let year = year(parts[2], before: parts.dropFirst(3).first),
            // "May 5 10:30" has no year.
            parts[2].text.count > 2 || !isTime(parts[2...]), let day = Day(year: year, month: month, day: dayNumber)
        else { return nil }
        return WrittenDate(
            dayFirst: day, monthFirst: day, separator: nil, words: parts[0].word..<parts[2].word + 1,
            isFollowedByTime: isTime(parts[3...]))
    }

    /// A till may print the hour right after the year.
    private static func year(_ piece: Piece, before next: Piece?) -> Int? {
        guard let number = piece.number else { return nil }
        if piece.text.count == 2 { return Day.year(short: number) }
        return piece.text.count == 4 || ((5...6).contains(piece.text.count) && next?.before == ":")
            ? Int(piece.text.prefix(4)) : nil
    }

    private static func isTime(_ pieces: ArraySlice<Piece>) -> Bool {
        let parts = Array(pieces.prefix(2))
        return parts.count == 2 && parts[1].before == ":" && parts[0].number ?? 99 < 24 && parts[1].number ?? 99 < 60
    }
}
