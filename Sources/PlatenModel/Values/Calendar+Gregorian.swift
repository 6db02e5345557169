import FoundationEssentials

extension Calendar {
    /// The Gregorian calendar in UTC, whatever the machine's locale and time zone.
    static let gregorianUTC: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()

    func numberOfDays(inMonth month: Int, of year: Int) -> Int? {
        guard let first = date(from: DateComponents(year: year, month: month, day: 1)) else { return nil }
        return range(of: .day, in: .month, for: first)?.count
    }
}
