import FoundationEssentials

/// A day of the calendar.
public struct Day: Hashable, Comparable, Sendable, Codable, CustomStringConvertible {
    package let year: Int
    package let month: Int
    package let day: Int

    /// A year of two digits is taken to lie in the hundred years from this one.
    private static let earliestShortYear = 1950
    /// On a scanned document, four digits outside this range are some other number.
    private static let plausibleYears = 1800...2099
    /// Every month has these days, so most dates are checked without asking the calendar, which is slow.
    private static let daysOfEveryMonth = 1...28

    /// Fails unless there is such a day, from 1800 to 2099.
    public init?(year: Int, month: Int, day: Int) {
        guard Self.plausibleYears.contains(year), Self.exists(year: year, month: month, day: day) else { return nil }
        self.init(unchecked: year, month, day)
    }

    package init(unchecked year: Int, _ month: Int, _ day: Int) {
        self.year = year
        self.month = month
        self.day = day
    }

    private static func exists(year: Int, month: Int, day: Int) -> Bool {
        guard (1...12).contains(month), (1...31).contains(day) else { return false }
        if daysOfEveryMonth.contains(day) { return true }
        guard let lastDay = Calendar.gregorianUTC.numberOfDays(inMonth: month, of: year) else { return false }
        return day <= lastDay
    }

    /// Takes `YYYY-MM-DD`.
    public init?(iso text: String) {
        let parts = text.split(separator: "-").compactMap { Int($0) }
        guard parts.count == 3, text.count == "YYYY-MM-DD".count else { return nil }
        self.init(year: parts[0], month: parts[1], day: parts[2])
    }

    /// The year that its last two digits stand for.
    package static func year(short: Int) -> Int {
        let yearsAfterEarliest = (short + 100 - earliestShortYear % 100) % 100
        return earliestShortYear + yearsAfterEarliest
    }

    /// The first day of `YYYY`, `YYYY-MM` or `YYYY-MM-DD`.
    package init?(firstOf text: String) {
        let lengthAfterYear = max(0, text.count - "YYYY".count)
        self.init(iso: text + "-01-01".dropFirst(lengthAfterYear))
    }

    /// The last day of `YYYY`, `YYYY-MM` or `YYYY-MM-DD`.
    package init?(lastOf text: String) {
        switch text.count {
        case "YYYY".count:
            self.init(iso: text + "-12-31")
        case "YYYY-MM".count:
            guard let first = Day(firstOf: text),
                let lastDay = Calendar.gregorianUTC.numberOfDays(inMonth: first.month, of: first.year)
            else { return nil }
            self.init(unchecked: first.year, first.month, lastDay)
        default:
            self.init(iso: text)
        }
    }

    /// Whether one day is before another.
    public static func < (one: Day, other: Day) -> Bool {
        (one.year, one.month, one.day) < (other.year, other.month, other.day)
    }

    /// The day as `YYYY-MM-DD`.
    public var description: String { "\(year)-\(month.padded(to: 2))-\(day.padded(to: 2))" }
}
