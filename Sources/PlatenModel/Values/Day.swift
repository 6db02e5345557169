/// A day of the calendar.
public struct Day: Hashable, Comparable, Sendable, Codable, CustomStringConvertible {
    package let year: Int
    package let month: Int
    package let day: Int

    /// A year of two digits is taken to lie in the hundred years from this one.
    private static let earliestShortYear = 1950

    /// Fails unless there is such a day, from 1800 to 2099.
    public init?(year: Int, month: Int, day: Int) {
        let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
        let lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        guard (1800...2099).contains(year), (1...12).contains(month), (1...lengths[month - 1]).contains(day) else {
            return nil
        }
        (self.year, self.month, self.day) = (year, month, day)
    }

    package init(unchecked year: Int, _ month: Int, _ day: Int) {
        (self.year, self.month, self.day) = (year, month, day)
    }

    /// Takes `YYYY-MM-DD`.
    public init?(iso text: String) {
        let parts = text.split(separator: "-").compactMap { Int($0) }
        guard parts.count == 3, text.count == 10 else { return nil }
        self.init(year: parts[0], month: parts[1], day: parts[2])
    }

    package static func year(short: Int) -> Int { earliestShortYear + (short + 100 - earliestShortYear % 100) % 100 }

    /// Takes a year, a month or a day.
    package init?(firstOf text: String) { self.init(iso: text + "-01-01".dropFirst(max(0, text.count - 4))) }

    package init?(lastOf text: String) {
        let ends = ["", "-12-31", "-31", "-30", "-29", "-28"]
        guard let day = ends.lazy.compactMap({ Day(iso: text + $0) }).first else { return nil }
        self = day
    }

    /// Whether one day is before another.
    public static func < (one: Day, other: Day) -> Bool {
        (one.year, one.month, one.day) < (other.year, other.month, other.day)
    }

    /// The day as `YYYY-MM-DD`.
    public var description: String { "\(year)-\(month.padded(to: 2))-\(day.padded(to: 2))" }
}
