import PlatenModel

/// The lines at the foot of a passport or an identity card (ICAO 9303), corrected and confirmed by their check digits.
struct MachineReadableZone {
    private enum Confidence {
        /// A date has a check digit and must be in the calendar too.
        static let date = 0.99
        static let number = 0.98
        /// It is shared among all the corrections that the check digit allows.
        static let correctedNumber = 0.85
        /// Names, sex and nationality have no check digit, and are trusted as far as the others hold.
        static let whenAllChecksHold = 0.9
        static let whenOneCheckFails = 0.7
    }

    private static let filler: Character = "<"
    private static let checkDigitWeights = [7, 3, 1]
    /// Of three. One check digit holds by chance in one of ten tries.
    private static let leastChecksHolding = 2
    /// The shortest line has 30 characters, of which many fillers may be lost.
    private static let shortestLineAsRead = 20
    /// A line without fillers has at least two dates with their check digits.
    private static let leastDigitsWithoutFillers = 14
    /// Two fillers part the surname from the given names. A longer run is padding.
    private static let fillersBetweenNames = 2
    /// No paper is valid for so long, so a later year of expiry belongs to the century before.
    private static let longestValidityYears = 30

    private let layout: Layout
    private let rows: [Row]
    /// The rows' characters, each line of the layout's length.
    private let lines: [[Character]]
    private let thisYear: Int

    /// The fields of the zone among some rows. Empty unless at least two of the three check digits hold.
    static func fields(in rows: [Row], thisYear: Int) -> [String: Field] {
        let candidates = rows.map { (row: $0, characters: characters(of: $0)) }.filter(couldBeZoneLine)
        var best: [String: Field] = [:]
        var bestLengthError = Int.max
        for layout in Layout.all {
            for start in candidates.indices.dropLast(layout.lineCount - 1) {
                let lines = candidates[start..<start + layout.lineCount]
                let zone = MachineReadableZone(
                    layout: layout, rows: lines.map(\.row),
                    lines: lines.map { fitted($0.characters, to: layout.lineLength) }, thisYear: thisYear)
                let fields = zone.fields
                let lengthError = lines.reduce(0) { $0 + abs($1.characters.count - layout.lineLength) }
                if fields.count > best.count || (fields.count == best.count && lengthError < bestLengthError) {
                    best = fields
                    bestLengthError = lengthError
                }
            }
        }
        return best
    }

    /// Letters count from 10 for A, and fillers as 0.
    static func checkDigit(of characters: some Sequence<Character>) -> Character {
        var sum = 0
        for (index, character) in characters.enumerated() {
            let value = Int(String(character), radix: 36) ?? 0
            sum += value * checkDigitWeights[index % checkDigitWeights.count]
        }
        return Character(String(sum % 10))
    }

    // MARK: Lines

    /// A row in the zone's alphabet of capitals, digits and fillers.
    private static func characters(of row: Row) -> [Character] {
        row.line.text.uppercased().flatMap { character -> [Character] in
            switch character {
            case "«": [filler, filler]
            case "<", "‹", "(": [filler]
            case _ where character.isASCII && character.isLetterOrNumber: [character]
            default: []
            }
        }
    }

    private static func couldBeZoneLine(_ line: (row: Row, characters: [Character])) -> Bool {
        guard line.characters.count >= shortestLineAsRead else { return false }
        return line.characters.contains(filler) || line.row.line.text.digitCount >= leastDigitsWithoutFillers
    }

    /// A long run of fillers is easily miscounted, so that is where a line is stretched or shrunk.
    private static func fitted(_ line: [Character], to length: Int) -> [Character] {
        let runs = line.split { $0 != filler }.map(\.indices)
        let longRuns = runs.filter { $0.count > fillersBetweenNames }
        let padding = longRuns.max { $0.count < $1.count } ?? line.count..<line.count
        let shortest = min(fillersBetweenNames, padding.count)
        let fillers = max(shortest, padding.count + length - line.count)
        var fitted = line
        fitted.replaceSubrange(padding, with: repeatElement(filler, count: fillers))
        return Array(fitted.prefix(length))
    }

    // MARK: Fields

    private var fields: [String: Field] {
        var fields: [String: Field] = [:]
        fields["documentNumber"] = documentNumber
        fields["birthDate"] = date(at: layout.birth, latestYear: thisYear)
        fields["expiryDate"] = date(at: layout.expiry, latestYear: thisYear + Self.longestValidityYears)
        guard fields.count >= Self.leastChecksHolding else { return [:] }

        let allChecksHold = fields.count > Self.leastChecksHolding
        let confidence = allChecksHold ? Confidence.whenAllChecksHold : Confidence.whenOneCheckFails
        func unchecked(_ value: String, at position: Position) -> Field? {
            value.isEmpty ? nil : field(value, at: position, confidence: confidence)
        }
        let (surname, givenNames) = names
        fields["surname"] = unchecked(surname, at: layout.names)
        fields["givenNames"] = unchecked(givenNames, at: layout.names)
        fields["nationality"] = unchecked(letters(at: layout.nationality).trimming("<"), at: layout.nationality)
        fields["sex"] = unchecked(sex, at: layout.sex)
        return fields
    }

    private var names: (surname: String, givenNames: String) {
        let parts = letters(at: layout.names).split(separator: "<<", maxSplits: 1, omittingEmptySubsequences: false)
        let names = parts.map { part in
            // Any letters within the padding are misread fillers.
            let beforePadding = part.split(separator: "<<<").first ?? ""
            return beforePadding.split(separator: "<").joined(separator: " ")
        }
        return (names[0], names.dropFirst().first ?? "")
    }

    private var sex: String {
        switch letters(at: layout.sex) {
        case "M": "M"
        case "F": "F"
        case "X", "<": "X"
        default: ""
        }
    }

    /// Reads `YYMMDD`, in the latest century that does not put it after `latestYear`.
    private func date(at position: Position, latestYear: Int) -> Field? {
        let digits = characters(at: position).map(Lookalike.digit)
        let check = Lookalike.digit(for: characterAfter(position))
        guard Self.checkDigit(of: digits) == check, let number = Int(String(digits)) else { return nil }
        let shortYear = number / 10000
        let century = 2000 + shortYear <= latestYear ? 2000 : 1900
        guard let day = Day(year: century + shortYear, month: number / 100 % 100, day: number % 100) else { return nil }
        return field("\(day)", at: position, confidence: Confidence.date)
    }

    /// The number may hold letters and digits alike, so only the check digit can tell `O` from `0`.
    private var documentNumber: Field? {
        let (read, check) = numberAsRead
        func isValid(_ number: [Character]) -> Bool { Self.checkDigit(of: number) == Lookalike.digit(for: check) }
        func numberField(_ number: [Character], confidence: Double) -> Field {
            field(String(number).trimming("<"), at: layout.number, confidence: confidence)
        }
        if isValid(read) { return numberField(read, confidence: Confidence.number) }

        let oneCommonMistake = Lookalike.variants(of: read, confusing: [.commonest])
        let twoCommonMistakes = oneCommonMistake.flatMap { Lookalike.variants(of: $0, confusing: [.commonest]) }
        let oneRareMistake = Lookalike.variants(of: read, confusing: Lookalike.rarer)
        for corrections in [oneCommonMistake, twoCommonMistakes, oneRareMistake] {
            let valid = corrections.filter(isValid).uniqued
            guard let first = valid.first else { continue }
            return numberField(first, confidence: Confidence.correctedNumber / Double(valid.count))
        }
        return nil
    }

    /// A long number has a filler in place of its check digit, and then the rest with the check digit last.
    private var numberAsRead: (number: [Character], check: Character) {
        let position = layout.number
        let number = Array(characters(at: position))
        let check = characterAfter(position)
        guard layout.allowsLongNumber, check == Self.filler else { return (number, check) }
        let rest = lines[position.line][(position.columns.upperBound + 1)...].prefix { $0 != Self.filler }
        return (number + rest.dropLast(), rest.last ?? check)
    }

    private func characters(at position: Position) -> ArraySlice<Character> { lines[position.line][position.columns] }

    private func characterAfter(_ position: Position) -> Character { lines[position.line][position.columns.upperBound] }

    private func letters(at position: Position) -> String { String(characters(at: position).map(Lookalike.letter)) }

    /// The zone's font has a fixed pitch, so a field's box follows from its columns.
    private func field(_ value: String, at position: Position, confidence: Double) -> Field {
        let row = rows[position.line]
        let lineBox = row.line.box
        let left = lineBox.left + lineBox.width * position.columns.lowerBound / layout.lineLength
        let right = lineBox.left + lineBox.width * position.columns.upperBound / layout.lineLength
        let box = Box(left: left, top: lineBox.top, right: right, bottom: lineBox.bottom)
        return Field(value, text: String(characters(at: position)), confidence: confidence, page: row.page, box: box)
    }
}
