import PlatenModel

/// The lines at the foot of a passport or an identity card (ICAO 9303), corrected and confirmed by their check digits.
struct MachineReadableZone {
    /// Where things stand, as a line and its columns. A number's or a date's check digit follows it.
    private struct Layout {
        typealias Place = (line: Int, columns: Range<Int>)
        let lines: Int
        let length: Int
        let names: Place
        let number: Place
        let birth: Place
        let sex: Place
        let expiry: Place
        let nationality: Place

        static let all = [twoLines(of: 44), twoLines(of: 36), card]

        private static let card = Layout(
            lines: 3, length: 30, names: (2, 0..<30), number: (0, 5..<14), birth: (1, 0..<6), sex: (1, 7..<8),
            expiry: (1, 8..<14), nationality: (1, 15..<18))

        private static func twoLines(of length: Int) -> Layout {
            Layout(
                lines: 2, length: length, names: (0, 5..<length), number: (1, 0..<9), birth: (1, 13..<19),
                sex: (1, 20..<21), expiry: (1, 21..<27), nationality: (1, 10..<13))
        }
    }

    private let layout: Layout
    private let rows: [Row]
    private let lines: [[Character]]
    private let thisYear: Int

    /// Each letter, and the digit that it is mistaken for. The first pair is by far the commonest.
    private static let twins: [(letter: Character, digit: Character)] = [
        ("O", "0"), ("I", "1"), ("B", "8"), ("S", "5"), ("Z", "2"), ("G", "6"), ("D", "0"), ("Q", "0"), ("L", "1"),
    ]

    /// Empty unless at least two of the three check digits hold.
    static func fields(in rows: [Row], thisYear: Int) -> [String: Field] {
        let zone = rows.map { ($0, characters(of: $0)) }.filter {
            $1.count >= 20 && ($1.contains("<") || $0.line.text.digitCount >= 14)
        }
        let readings = Layout.all.flatMap { layout in
            zone.indices.dropLast(layout.lines - 1).map { start in
                let part = zone[start..<start + layout.lines]
                let misfit = part.reduce(0) { $0 + abs($1.1.count - layout.length) }
                let reader = MachineReadableZone(
                    layout: layout, rows: part.map(\.0), lines: part.map { fitted($1, to: layout.length) },
                    thisYear: thisYear)
                return (fields: reader.fields, misfit: misfit)
            }
        }
        return readings.max { ($0.fields.count, $1.misfit) < ($1.fields.count, $0.misfit) }?.fields ?? [:]
    }

    static func checkDigit(of characters: some Sequence<Character>) -> Character {
        let sum = characters.enumerated().reduce(0) {
            $0 + (Int(String($1.element), radix: 36) ?? 0) * [7, 3, 1][$1.offset % 3]
        }
        return Character(String(sum % 10))
    }

    private static func characters(of row: Row) -> [Character] {
        row.line.text.uppercased().flatMap { character -> [Character] in
            character == "«"
                ? ["<", "<"]
                : "<‹(".contains(character)
                    ? ["<"] : character.isASCII && (character.isLetter || character.isNumber) ? [character] : []
        }
    }

    /// A long run of fillers is easily miscounted, so that is where a line is stretched or shrunk.
    private static func fitted(_ line: [Character], to length: Int) -> [Character] {
        var line = line
        let run =
            line.indices.split { line[$0] != "<" }.max { $0.count < $1.count }.flatMap { $0.count >= 3 ? $0 : nil }
            ?? line.count..<line.count
        line.replaceSubrange(
            run, with: repeatElement("<", count: max(min(2, run.count), run.count + length - line.count)))
        return Array(line.prefix(length))
    }

    private var fields: [String: Field] {
        let expiry = date(at: layout.expiry) { 2000 + $0 <= thisYear + 30 ? 2000 + $0 : 1900 + $0 }
        let birth = date(at: layout.birth) { 2000 + $0 <= thisYear ? 2000 + $0 : 1900 + $0 }
        let checked = ["documentNumber": number, "birthDate": birth, "expiryDate": expiry].compactMapValues(\.self)
        guard checked.count >= 2 else { return [:] }
        let parts = letters(at: layout.names).split(separator: "<<", maxSplits: 1, omittingEmptySubsequences: false)
        let names = parts.map { part in
            part.split(separator: "<<<").first?.split(separator: "<").joined(separator: " ") ?? ""
        }
        let sex = letters(at: layout.sex)
        let unchecked: [String: (String, Layout.Place)] = [
            "surname": (names[0], layout.names), "givenNames": (names.dropFirst().first ?? "", layout.names),
            "nationality": (letters(at: layout.nationality).trimming("<"), layout.nationality),
            "sex": (sex == "<" ? "X" : ["M", "F", "X"].contains(sex) ? sex : "", layout.sex),
        ]
        let confidence = checked.count == 3 ? 0.9 : 0.7
        return checked.merging(
            unchecked.compactMapValues { $0.isEmpty ? nil : field($0, at: $1, confidence: confidence) }
        ) { first, _ in first }
    }

    private func field(_ value: String, at place: Layout.Place, confidence: Double) -> Field {
        let (box, row) = (rows[place.line].line.box, rows[place.line])
        func x(_ column: Int) -> Int { box.left + box.width * column / layout.length }
        return Field(
            value, text: String(lines[place.line][place.columns]), confidence: confidence, page: row.page,
            box: Box(
                left: x(place.columns.lowerBound), top: box.top, right: x(place.columns.upperBound), bottom: box.bottom)
        )
    }

    private func letters(at place: Layout.Place) -> String {
        String(lines[place.line][place.columns].map { read in Self.twins.first { $0.digit == read }?.letter ?? read })
    }

    private static func digit(_ read: Character) -> Character { twins.first { $0.letter == read }?.digit ?? read }

    private func date(at place: Layout.Place, year: (Int) -> Int) -> Field? {
        let digits = lines[place.line][place.columns].map(Self.digit)
        guard Self.checkDigit(of: digits) == Self.digit(lines[place.line][place.columns.upperBound]),
            let number = Int(String(digits)),
            let day = Day(year: year(number / 10000), month: number / 100 % 100, day: number % 100)
        else { return nil }
        return field("\(day)", at: place, confidence: 0.99)
    }

    /// It may hold letters and digits alike, so only the check digit can tell `O` from `0`.
    private var number: Field? {
        let (line, columns) = (lines[layout.number.line], layout.number.columns)
        var (read, check) = (Array(line[columns]), line[columns.upperBound])
        // On a card, a number of more than nine characters goes on where its check digit would stand.
        if check == "<", layout.lines == 3,
            case let rest = line[(columns.upperBound + 1)...].prefix(while: { $0 != "<" }), let last = rest.last
        {
            (read, check) = (read + rest.dropLast(), last)
        }
        func swaps(of text: [Character], among twins: some Sequence<(letter: Character, digit: Character)>)
            -> [[Character]]
        {
            text.indices.flatMap { index in
                twins.filter { $0.letter == text[index] || $0.digit == text[index] }.map { twin in
                    Array(
                        text[..<index] + [twin.letter == text[index] ? twin.digit : twin.letter] + text[(index + 1)...])
                }
            }
        }
        let once = swaps(of: read, among: Self.twins.prefix(1))
        let rounds = [
            [read], once, once.flatMap { swaps(of: $0, among: Self.twins.prefix(1)) },
            swaps(of: read, among: Self.twins.dropFirst()),
        ]
        for (round, candidates) in rounds.enumerated() {
            let valid = candidates.filter { Self.checkDigit(of: $0) == Self.digit(check) }.uniqued
            guard let first = valid.first else { continue }
            return field(
                String(first).trimming("<"), at: layout.number,
                confidence: round == 0 ? 0.98 : 0.85 / Double(valid.count))
        }
        return nil
    }
}
