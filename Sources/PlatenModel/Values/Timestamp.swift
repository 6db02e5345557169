import FoundationEssentials

/// A moment as PDF and XMP write it.
package struct Timestamp: Equatable, Sendable {
    /// Year, month, day, hour, minute and second.
    private let parts: [Int]
    /// `Z`, an offset such as `+01:00`, or empty where it is not known.
    private let zone: String

    package init(secondsSince1970 seconds: Int) {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        let date = Date(timeIntervalSince1970: Double(seconds.clamped(to: 0...253_402_300_799)))
        parts = [.year, .month, .day, .hour, .minute, .second].map { calendar.component($0, from: date) }
        zone = "Z"
    }

    /// Reads `D:20310417093000+02'00'`, of which everything after the year may be missing.
    package init?(pdf text: String) {
        let body = text.trimmingPrefix("D:")
        let digits = Array(body.prefix { $0.isASCII && $0.isNumber }.prefix(14))
        let spans = [0..<4, 4..<6, 6..<8, 8..<10, 10..<12, 12..<14]
        parts = zip(spans, [0, 1, 1, 0, 0, 0]).map {
            $0.upperBound <= digits.count ? Int(String(digits[$0])) ?? $1 : $1
        }
        guard zip(parts, [1...9999, 1...12, 1...31, 0...23, 0...59, 0...59]).allSatisfy({ $1.contains($0) }) else {
            return nil
        }
        let rest = body.dropFirst(digits.count)
        let offset = rest.filter { $0.isASCII && $0.isNumber } + "0000"
        let isOffset = rest.first == "+" || rest.first == "-"
        zone =
            isOffset
            ? "\(rest.prefix(1))\(offset.prefix(2)):\(offset.dropFirst(2).prefix(2))" : rest.first == "Z" ? "Z" : ""
    }

    package var day: Day { Day(unchecked: parts[0], parts[1], parts[2]) }

    private var texts: [String] { zip(parts, [4, 2, 2, 2, 2, 2]).map { $0.padded(to: $1) } }

    package var pdf: String { "D:" + texts.joined() + (zone.count > 1 ? zone.replacing(":", with: "'") + "'" : zone) }

    package var iso8601: String { texts[..<3].joined(separator: "-") + "T" + texts[3...].joined(separator: ":") + zone }
}
