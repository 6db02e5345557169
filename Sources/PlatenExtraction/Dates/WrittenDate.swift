import PlatenInterop
import PlatenModel

/// A date as it stands in a line. With numbers alone it may be read in two ways.
struct WrittenDate {
    /// The date's readings, of which there is at least one.
    let dayFirst: Day?
    let monthFirst: Day?
    /// What stands between its numbers, if it is all numbers with the year last.
    let separator: Character?
    /// The indices of its words.
    let words: Range<Int>
    let isFollowedByTime: Bool

    var readings: [Day] { [dayFirst, monthFirst].compactMap(\.self) }
    var hasBothReadings: Bool { dayFirst != nil && monthFirst != nil }
    var isAmbiguous: Bool { hasBothReadings && dayFirst != monthFirst }

    func readsLike(_ other: WrittenDate) -> Bool { dayFirst == other.dayFirst && monthFirst == other.monthFirst }

    func day(preferring order: DateOrder) -> Day? {
        order == .dayFirst ? dayFirst ?? monthFirst : monthFirst ?? dayFirst
    }
}

// MARK: Parsing

extension WrittenDate {
    /// The three tokens that may be a date, and those that follow.
    private struct Window {
        let first: DateToken
        let second: DateToken
        let third: DateToken
        let rest: ArraySlice<DateToken>
        let startsLine: Bool

        static let length = 3

        init(_ tokens: [DateToken], at index: Int) {
            first = tokens[index]
            second = tokens[index + 1]
            third = tokens[index + 2]
            rest = tokens[(index + Self.length)...]
            startsLine = index == 0
        }

        var trailingYear: Int? { third.year(followedBy: rest.first) }
    }

    private static let numericSeparators = "./-"
    private static let separatorsAroundMonthName = " .,-/'’°"

    /// The dates in a line, from its start.
    ///
    /// - Parameter yearFirst: Whether three numbers of two digits start with the year, where they can.
    static func all(in words: [Word], yearFirst: Bool = false) -> [WrittenDate] {
        // Every date has a year of at least two digits.
        guard words.contains(where: { $0.text.digitCount >= 2 }) else { return [] }
        let tokens = DateToken.all(in: words)
        var dates: [WrittenDate] = []
        var index = 0
        while index + Window.length <= tokens.count {
            let window = Window(tokens, at: index)
            if let date = numeric(window, yearFirst: yearFirst) ?? withMonthName(window)
                ?? withYearBeforeMonthName(window)
            {
                dates.append(date)
                index += Window.length
            } else {
                index += 1
            }
        }
        return dates
    }

    private init(_ window: Window, dayFirst: Day?, monthFirst: Day?, separator: Character? = nil) {
        self.dayFirst = dayFirst
        self.monthFirst = monthFirst
        self.separator = separator
        words = window.first.word..<window.third.word + 1
        isFollowedByTime = window.rest.startsWithTime
    }

    /// Reads 2031-03-25, 25.03.2031 or 3/25/31.
    private static func numeric(_ window: Window, yearFirst: Bool) -> WrittenDate? {
        guard let first = window.first.number, let second = window.second.shortNumber,
            let separator = numericSeparator(in: window), !isPartOfChain(window, separator: String(separator))
        else { return nil }
        let startsWithYear = window.first.text.count == 4
        if startsWithYear {
            guard let third = window.third.shortNumber, let day = Day(year: first, month: second, day: third) else {
                return nil
            }
            return WrittenDate(window, dayFirst: day, monthFirst: day)
        }
        if yearFirst, [window.first, window.second, window.third].allSatisfy({ $0.text.count == 2 }),
            let day = window.third.number.flatMap({ Day(year: Day.year(short: first), month: second, day: $0) })
        {
            return WrittenDate(window, dayFirst: day, monthFirst: day)
        }
        // "02.12. 08:17" has no year.
        let fromYear: ArraySlice = [window.third] + window.rest.prefix(1)
        let isHour = window.third.separator.hasSuffix(" ") && fromYear.startsWithTime
        guard window.first.shortNumber != nil, !isHour, let year = window.trailingYear else { return nil }
        let dayFirst = Day(year: year, month: second, day: first)
        let monthFirst = Day(year: year, month: first, day: second)
        guard dayFirst != nil || monthFirst != nil else { return nil }
        return WrittenDate(window, dayFirst: dayFirst, monthFirst: monthFirst, separator: separator)
    }

    /// The one sign that stands in both gaps, with or without spaces.
    private static func numericSeparator(in window: Window) -> Character? {
        let firstGap = window.second.separator.filter { $0 != " " }
        let secondGap = window.third.separator.filter { $0 != " " }
        guard firstGap == secondGap else { return hasFaintPoint(window, gaps: [firstGap, secondGap]) ? "." : nil }
        guard firstGap.count == 1, let sign = firstGap.first else { return nil }
        return numericSeparators.contains(sign) ? sign : nil
    }

    /// A till's point may be lost or read as a comma. A time after the numbers shows that they are a date.
    private static func hasFaintPoint(_ window: Window, gaps: Set<String>) -> Bool {
        let isPadded = window.first.text.count == 2 && window.second.text.count == 2
        return (gaps == [".", ""] || gaps == [".", ","]) && isPadded && window.rest.startsWithTime
    }

    /// Three numbers within a longer chain are a code or a telephone number.
    private static func isPartOfChain(_ window: Window, separator: String) -> Bool {
        if !window.startsLine, window.first.separator == separator { return true }
        guard let next = window.rest.first else { return false }
        return next.separator == separator && next.number != nil && !window.rest.startsWithTime
    }

    /// Reads 2031-Mar-25.
    private static func withYearBeforeMonthName(_ window: Window) -> WrittenDate? {
        guard window.first.text.count == 4, let year = window.first.number, numericSeparator(in: window) != nil,
            let month = Lexicon.monthNumbers[window.second.text],
            let day = window.third.shortNumber.flatMap({ Day(year: year, month: month, day: $0) })
        else { return nil }
        return WrittenDate(window, dayFirst: day, monthFirst: day)
    }

    /// Reads 25 March 2031 or Mar 25, 31.
    private static func withMonthName(_ window: Window) -> WrittenDate? {
        let startsWithName = window.first.number == nil
        let monthToken = startsWithName ? window.first : window.second
        let dayToken = startsWithName ? window.second : window.first
        guard let month = Lexicon.monthNumbers[monthToken.text], let dayNumber = dayToken.shortNumber,
            window.second.separator.allSatisfy(separatorsAroundMonthName.contains),
            window.third.separator.allSatisfy(separatorsAroundMonthName.contains),
            let year = window.trailingYear
        else { return nil }
        if window.third.shortNumber != nil, !isShortYear(in: window, after: monthToken) { return nil }
        guard let day = Day(year: year, month: month, day: dayNumber) else { return nil }
        return WrittenDate(window, dayFirst: day, monthFirst: day)
    }

    /// "May 5 10:30" and "5 May 12.50" have no year, and "2 set 12" is no date.
    private static func isShortYear(in window: Window, after month: DateToken) -> Bool {
        let fromYear: ArraySlice = [window.third] + window.rest.prefix(1)
        func isDecimals(_ token: DateToken) -> Bool { token.number != nil && [".", ","].contains(token.separator) }
        let isAmount = window.second.number != nil && isDecimals(window.third) && window.second.separator.hasSuffix(" ")
        let hasDecimals = isAmount || window.rest.first.map(isDecimals) == true
        let isWord = Lexicon.combined.wordlikeMonths.contains(month.text) && window.third.separator == " "
        return !fromYear.startsWithTime && !hasDecimals && !isWord
    }
}
