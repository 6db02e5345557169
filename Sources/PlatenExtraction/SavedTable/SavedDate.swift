import PlatenInterop
import PlatenModel

/// A cell that a spreadsheet has written as a date, in the way of some country.
struct SavedDate {
    /// Its numbers in order, with a month's name as its number, and without a time of midnight.
    let numbers: [Int]
    /// The reading with the day first, and with the month first. They are the same where the form settles the order.
    let dayFirst: Day?
    let monthFirst: Day?

    /// Nil unless it has two or three numbers or names of months, and nothing else.
    init?(_ cell: String) {
        let text = cell.replacing(/[ T]+(0?0|12):00(:00)?(\.0+)?( ?AM|Z)?$/, with: "")
        let terms = text.terms
        numbers = terms.compactMap { Int($0) ?? Lexicon.monthNumbers[$0] }
        let name = terms.firstIndex { Int($0) == nil }
        guard numbers.count == terms.count, terms.count == 3 || (terms.count == 2 && name != nil) else { return nil }
        guard terms.count == 3 else {
            dayFirst = nil
            monthFirst = nil
            return
        }
        if terms[0].count == "YYYY".count, name != 0 {
            dayFirst = Day(year: numbers[0], month: numbers[1], day: numbers[2])
            monthFirst = dayFirst
            return
        }
        let year = terms[2].count <= 2 ? Day.year(short: numbers[2]) : numbers[2]
        let readings = [
            Day(year: year, month: numbers[1], day: numbers[0]), Day(year: year, month: numbers[0], day: numbers[1]),
        ]
        // Points stand after the day wherever they are used.
        let settled = name == 0 ? 1 : name == 1 || text.contains(".") ? 0 : nil
        dayFirst = readings[settled ?? 0]
        monthFirst = readings[settled ?? 1]
    }

    /// Nil if it can be read in two ways, and the order is not known.
    func day(in order: DateOrder?) -> Day? {
        guard let dayFirst, let monthFirst, dayFirst != monthFirst else { return dayFirst ?? monthFirst }
        return order.map { $0 == .dayFirst ? dayFirst : monthFirst }
    }
}

extension Day {
    /// A spreadsheet may show only two digits of the year.
    func isShown(as other: Day?) -> Bool {
        other != nil && (other == self || other == Day(year: Day.year(short: year % 100), month: month, day: day))
    }
}
