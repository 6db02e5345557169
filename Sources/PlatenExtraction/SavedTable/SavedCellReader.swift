import PlatenModel
import PlatenSystem

/// Tells what a person has typed into a saved table from what the spreadsheet has made of the rest.
package struct SavedCellReader {
    package enum Comparison: Equatable {
        case same
        /// It may be an edit, and is left alone. The text says why, and what to do.
        case doubtful(String)
        case different
    }

    private let isUnicode: Bool
    /// Nil where the table's dates do not tell.
    private let dateOrder: DateOrder?

    /// A spreadsheet keeps so many digits of a number, and writes zeros for the others.
    private static let keptDigits = 15
    /// One unchanged date proves no order, since its day and its month may be what was edited.
    private static let leastLeadOfOrder = 2
    /// Scientific notation shows at least three digits.
    private static let roundingError = 0.005
    private static let truths = ["true": true, "wahr": true, "false": false, "falsch": false]
    /// The fields whose case and spaces mean nothing.
    private static let codes: Set = ["type", "currency", "iban"]

    /// - Parameter cells: All its cells that once had a value, each with that value.
    package init(isUnicode: Bool, cells: [(cell: String, value: String)]) {
        self.isUnicode = isUnicode
        var lead = 0
        for (cell, value) in cells {
            guard let day = Day(iso: value), let date = SavedDate(Self.text(of: cell)), date.dayFirst != date.monthFirst
            else { continue }
            if day.isShown(as: date.dayFirst) { lead += date.monthFirst == nil ? Self.leastLeadOfOrder : 1 }
            if day.isShown(as: date.monthFirst) { lead -= date.dayFirst == nil ? Self.leastLeadOfOrder : 1 }
        }
        dateOrder = abs(lead) < Self.leastLeadOfOrder ? nil : lead > 0 ? .dayFirst : .monthFirst
    }

    /// A cell without the apostrophe that kept it text, and with single spaces.
    package static func text(of cell: String) -> String {
        let text = cell.singleSpaced
        return hasApostrophe(text) ? text.dropFirst().trimmed : text
    }

    /// A name such as "'t Hoekje" has one of its own.
    private static func hasApostrophe(_ text: String) -> Bool {
        guard text.first == "'" || text.first == "’", let next = text.dropFirst().first else { return false }
        return !next.isLetter || text.digitCount > 0 && !text.contains(" ")
    }

    /// Compares a cell with a value that platen wrote into it.
    package func compare(_ cell: String, with written: String, in column: String) -> Comparison {
        let text = Self.text(of: cell)
        let value = written.singleSpaced
        if text == value || cell.singleSpaced == value || cell.singleSpaced == "'" + value { return .same }
        if text.isEmpty || value.isEmpty { return .different }
        if isGarbling(text, of: value) { return .same }
        if column == "tags" { return Self.tags(in: text) == Self.tags(in: value) ? .same : .different }
        if Self.codes.contains(column) { return Self.squeezed(text) == Self.squeezed(value) ? .same : .different }
        let isAmount = column != "invoiceNumber" && value.isStandardAmount
        if isAmount, Self.isAmount(text, value) { return .same }
        // What has an apostrophe, the spreadsheet has not touched.
        if Self.hasApostrophe(cell.singleSpaced) { return .different }
        // No date has a part of three digits, as an amount with its thousands has.
        if isAmount, text.contains(/[0-9][.,' ][0-9]{3}[.,][0-9][0-9]$/) { return .different }
        if let day = Day(iso: value) { return compare(text, with: day) }
        if Self.isConversion(text, of: value) { return .same }
        guard Self.isDate(text, madeOf: value) else { return .different }
        return isAmount ? .same : .doubtful("looks like a date that was made of `\(value)`; to set it, type '\(text)")
    }

    /// What an edited cell says, as `platen correct` takes it.
    ///
    /// - Parameter isDate: Whether its column has dates.
    /// - Throws: A `PlatenError` if the spreadsheet has spoiled it.
    package func value(of cell: String, formerly written: String, isDate: Bool) throws -> String {
        let text = Self.text(of: cell)
        func spoiled(_ cause: String, remedy: String = "type it again, with an apostrophe before it") -> PlatenError {
            PlatenError(.usage, cause, remedy: remedy)
        }
        if Self.isErrorValue(text) { throw spoiled("is an error of the spreadsheet") }
        let lostLetters = text.count { $0 == "?" } > written.count { $0 == "?" }
        if !isUnicode, lostLetters { throw spoiled("may have lost letters", remedy: "save the table as CSV in UTF-8") }
        guard !Self.hasApostrophe(cell.singleSpaced) else { return text }
        let isCutOff =
            text.allSatisfy(\.isNumber) && text.count > Self.keptDigits
            && text.dropFirst(Self.keptDigits).allSatisfy { $0 == "0" }
        if isCutOff || Self.isScientific(text) { throw spoiled("has lost digits") }
        return isDate ? SavedDate(text)?.day(in: dateOrder)?.description ?? text : text
    }

    private func compare(_ text: String, with day: Day) -> Comparison {
        if Int(text) == day.serialNumber { return .same }
        guard let date = SavedDate(text) else { return .different }
        if let read = date.day(in: dateOrder) { return day.isShown(as: read) ? .same : .different }
        guard day.isShown(as: date.dayFirst) || day.isShown(as: date.monthFirst) else { return .different }
        return .doubtful("is taken for \(day), as it was; to exchange day and month, write it as YYYY-MM-DD")
    }

    /// Whether the text differs only by an encoding that lacks letters, or that was taken for another.
    private func isGarbling(_ text: String, of value: String) -> Bool {
        guard !value.allSatisfy(\.isASCII) else { return false }
        let mistaken = [TextEncoding.utf8, .macRoman].compactMap {
            $0.encode(value).flatMap(TextEncoding.windows1252.decode)
        }
        if mistaken.map(\.singleSpaced).contains(text) { return true }
        return text.count == value.count
            && zip(text, value).allSatisfy { saved, written in
                saved == written || (saved == "?" && !written.isASCII)
                    || (!isUnicode && TextEncoding.windows1252.encode(String(written)) == nil)
            }
    }

    private static func tags(in text: String) -> Set<String> {
        Set(text.split(whereSeparator: ",;".contains).map(\.trimmed))
    }

    private static func squeezed(_ text: String) -> String { text.lowercased().filter { $0 != " " } }

    /// With any marks, any currency, and without its last zeros.
    private static func isAmount(_ text: String, _ value: String) -> Bool {
        let number = text.filter { !$0.isCurrencySymbol }.replacing(/^[A-Z]{3}|[A-Z]{3}$/, with: "").trimmed
        let readings = [number, number.replacing(/([.,][0-9][0-9])0+$/) { $0.1 }, number.filter { !".,".contains($0) }]
        return readings.prefix(TypedAmount(number) == .ambiguous ? 3 : 2).contains {
            TypedAmount($0) == TypedAmount(value)
        }
    }

    /// Whether the text is what becomes of a code that is taken for a number, a truth or a formula.
    private static func isConversion(_ text: String, of value: String) -> Bool {
        if let truth = truths[value.lowercased()] { return truths[text.lowercased()] == truth }
        let number = Double(text.replacing(",", with: "."))
        guard TableRow.needsApostrophe(value) else { return false }
        guard let written = Double(value.replacing(",", with: ".")), written.isFinite else {
            return isErrorValue(text) || (value.first?.isNumber == false && (number != nil || text == "=" + value))
        }
        if isScientific(text) { return abs((number ?? 0) - written) <= roundingError * abs(written) }
        let digits = [text, value].map { $0.filter(\.isNumber).drop { $0 == "0" } }
        // A spreadsheet takes zeros away, and a person adds them.
        guard text.prefix(while: { $0 == "0" }).count <= value.prefix(while: { $0 == "0" }).count else { return false }
        guard digits[1].count > keptDigits else {
            return number == written
                || (digits[0] == digits[1] && text.wholeMatch(of: /[0-9]+([.,' ][0-9]{3})*/) != nil
                    && !value.contains(/\.[0-9][0-9]?$/))
        }
        return digits[0].count == digits[1].count && digits[0].dropFirst(keptDigits).allSatisfy { $0 == "0" }
            && abs((number ?? 0) - written) <= abs(written) * 10.0.raised(to: Double(1 - keptDigits))
    }

    /// As "14. Mrz" is made of 14.03, and "01.12.2031" of 12/2031.
    private static func isDate(_ text: String, madeOf value: String) -> Bool {
        let parts = value.split { !$0.isNumber }.compactMap { Int($0) }
        guard TableRow.needsApostrophe(value), parts.count > 1, let date = SavedDate(text) else { return false }
        return parts.allSatisfy { part in date.numbers.contains { $0 % 100 == part % 100 } }
    }

    private static func isScientific(_ text: String) -> Bool {
        text.wholeMatch(of: /-?[0-9]([.,][0-9]+)?[Ee]\+[0-9]+/) != nil
    }

    private static func isErrorValue(_ text: String) -> Bool {
        text.wholeMatch(of: /#[A-Z\/0]+[!?]|#N\/?[AV]|###+|(Err|Fehler):5[0-9][0-9]/) != nil
    }
}
