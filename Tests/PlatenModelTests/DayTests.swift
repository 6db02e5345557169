import PlatenModel
import Testing

@Suite struct DayTests {
    @Test(arguments: [(1800, 365), (1900, 365), (2000, 366), (2024, 366), (2099, 365), (1799, 0), (2100, 0)])
    func aYearHasItsNumberOfDays(year: Int, expected: Int) {
        let days = (0...13).flatMap { month in (0...32).compactMap { Day(year: year, month: month, day: $0) } }
        #expect(days.count == expected)
    }

    @Test(arguments: [
        ("2024", "2024-01-01", "2024-12-31"), ("2024-02", "2024-02-01", "2024-02-29"),
        ("2031-04", "2031-04-01", "2031-04-30"), ("2031-04-17", "2031-04-17", "2031-04-17"),
    ])
    func aPeriodHasAFirstAndALastDay(period: String, first: String, last: String) {
        #expect(Day(firstOf: period)?.description == first)
        #expect(Day(lastOf: period)?.description == last)
    }

    @Test(arguments: ["", "24", "2024-13", "2023-02-29", "2024-1-5", "soon"])
    func whatIsNoPeriodHasNoLastDay(text: String) {
        #expect(Day(lastOf: text) == nil)
    }

    @Test func aShortYearLiesBetween1950And2049() {
        #expect([0, 49, 50, 99].map(Day.year(short:)) == [2000, 2049, 1950, 1999])
    }
}
