import FoundationEssentials

/// A moment as PDF and XMP write it.
package struct Timestamp: Equatable, Sendable {
    package let day: Day
    private let hour: Int
    private let minute: Int
    private let second: Int
    /// `Z`, an offset such as `+01:00`, or empty where it is not known.
    private let zone: String

    /// The end of the year 9999. Both formats have four digits for the year.
    private static let latestSecondsSince1970 = 253_402_300_799

    package init(secondsSince1970 seconds: Int) {
        let calendar = Calendar.gregorianUTC
        let date = Date(timeIntervalSince1970: Double(seconds.clamped(to: 0...Self.latestSecondsSince1970)))
        day = Day(
            unchecked: calendar.component(.year, from: date), calendar.component(.month, from: date),
            calendar.component(.day, from: date))
        hour = calendar.component(.hour, from: date)
        minute = calendar.component(.minute, from: date)
        second = calendar.component(.second, from: date)
        zone = "Z"
    }

    /// Reads `D:20310417093000+02'00'`, of which everything after the year may be missing.
    package init?(pdf text: String) {
        let body = text.trimmingPrefix("D:")
        let digits = Array(body.prefix(while: Self.isDigit).prefix("YYYYMMDDHHmmSS".count))
        func number(at columns: Range<Int>) -> Int? {
            columns.upperBound <= digits.count ? Int(String(digits[columns])) : nil
        }
        day = Day(unchecked: number(at: 0..<4) ?? 0, number(at: 4..<6) ?? 1, number(at: 6..<8) ?? 1)
        hour = number(at: 8..<10) ?? 0
        minute = number(at: 10..<12) ?? 0
        second = number(at: 12..<14) ?? 0
        zone = Self.zone(fromPDF: body.dropFirst(digits.count))
        guard day.year > 0, (1...12).contains(day.month), (1...31).contains(day.day) else { return nil }
        guard hour < 24, minute < 60, second < 60 else { return nil }
    }

    /// As in `D:20310417093000+02'00'`.
    package var pdf: String {
        let suffix = zone.count > 1 ? zone.replacing(":", with: "'") + "'" : zone
        return "D:" + dateParts.joined() + timeParts.joined() + suffix
    }

    /// As in `2031-04-17T09:30:00+02:00`.
    package var iso8601: String {
        dateParts.joined(separator: "-") + "T" + timeParts.joined(separator: ":") + zone
    }

    private var dateParts: [String] { [day.year.padded(to: 4), day.month.padded(to: 2), day.day.padded(to: 2)] }
    private var timeParts: [String] { [hour, minute, second].map { $0.padded(to: 2) } }

    private static func zone(fromPDF text: Substring) -> String {
        switch text.first {
        case "Z":
            return "Z"
        case "+", "-":
            let digits = text.filter(isDigit) + "0000"
            return "\(text.prefix(1))\(digits.prefix(2)):\(digits.dropFirst(2).prefix(2))"
        default:
            return ""
        }
    }

    private static func isDigit(_ character: Character) -> Bool { character.isASCII && character.isNumber }
}
